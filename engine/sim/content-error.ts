/** The content asks for something that cannot be played. The message is for its designer. */
export class ContentError extends Error {}
