declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    buildSamples(...parameters: number[]): number[];
  };
}
