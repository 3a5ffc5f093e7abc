/** Reads a design document. It looks at nothing but the text, so the same text always gives the same findings. */
import type { Root } from 'mdast';
import { aboutOf, mentionsUnder } from './describe-entry.ts';
import { findListedThings, type Listed, type Survey } from './find-listed-things.ts';
import { findNamesEnumerated, findNamesInProse } from './find-names-in-prose.ts';
import { findThingsInProse } from './find-things-in-prose.ts';
import { FINDING_KINDS, type Finding, type FindingKind, type Reading } from './finding.ts';
import { isTopic, kindsListedBy, ownWords } from './label-meanings.ts';
import { buildOutline } from './outline/build-outline.ts';
import { entriesIn, type Entry } from './outline/entry.ts';
import { countWords, sentencesOf, sourceSpanOf, wordsIn, type Phrase } from './outline/phrase.ts';
import { mentionsIn, statOfField, surestOf, type Mention } from './read-numbers.ts';
import { couldBeThing, hasOwnStats, isBoss } from './recognise-things.ts';
import { LOOKS, wordList, LANGUAGES, NOUNS, SECTIONS, WORDS } from './vocabulary/word-lists.ts';

/** One thing, with every entry that names it. The first is where it is marked. */
interface Thing {
  kind: FindingKind;
  entries: Entry[];
}

const COMMON_WORDS = (['en', 'es'] as const).map((code) =>
  wordList((vocabulary) =>
    vocabulary === LANGUAGES[code] ? `${vocabulary.sentences.stopWords},${vocabulary.sentences.articles}` : '',
  ),
);

/** Equal for "The Cave Bats" and "cave bat". */
function keyOf(words: string): string {
  return WORDS.articles
    .strip(words.replace(/ (?=[a-z]$)/, ''))
    .replaceAll(/(?<=\w{3})e?s?\b/g, '')
    .replaceAll(' ', '');
}

function looksOf(words: string, kind: FindingKind): string[] {
  return Object.entries(LOOKS[kind]).flatMap(([look, nouns]) => (nouns.in(words) ? look : []));
}

/** A bare name adds a thing only if the document describes none that it could be another name for. */
function withoutRepeats(listed: Listed[]): Listed[] {
  return FINDING_KINDS.flatMap((kind) => {
    const ofKind = listed.filter((one) => one.kind === kind);
    const described = ofKind.filter(({ isBare }) => !isBare);
    const known = new Set(described.flatMap(({ entry }) => looksOf(entry.words, kind)));
    const isNew = ({ entry }: Listed): boolean => {
      const looks = looksOf(entry.words, kind);
      return looks.length > 0 ? !looks.some((look) => known.has(look)) : described.length < 2;
    };
    return [...described, ...ofKind.filter((one) => one.isBare && isNew(one))];
  });
}

function gather(listed: Listed[], outline: Entry): Thing[] {
  const things = new Map<string, Thing>();
  const byAlias = new Map<string, Thing>();
  for (const { entry, kind } of listed) {
    const keys = [entry.words, WORDS.kindWords.strip(entry.words), wordsIn(entry.note.text)].map(keyOf);
    const known =
      things.get(keys[0]) ?? [keys[0], keys[1]].map((key) => byAlias.get(key)).find((one) => one?.kind === kind);
    const thing = known ?? { kind, entries: [] };
    thing.entries.push(entry);
    if (known) continue;
    things.set(keys[0], thing);
    for (const key of keys.slice(0, 2)) if (/[a-z]{3}/.test(key)) byAlias.set(key, thing);
  }
  const taken = new Set(listed.map(({ entry }) => entry));
  for (const entry of entriesIn(outline)) {
    if (entry.words && entry.shape !== 'cell' && !taken.has(entry)) things.get(keyOf(entry.words))?.entries.push(entry);
    // Under "Enemy health", "Bat: 3" is the bat's.
    if (entry.children.length > 0 && statOfField(entry))
      for (const child of entry.children)
        things.get(keyOf(child.words))?.entries.push({ ...child, words: entry.words });
  }
  return [...things.values()];
}

function paragraphsUnder(entries: Entry[]): Phrase[][] {
  const unique = new Set(entries.flatMap((entry) => [...entriesIn(entry)]));
  return [...unique].filter(({ shape }) => shape !== 'code').map(({ rest }) => sentencesOf(rest));
}

function sectionsAbout({ sections }: Survey, wanted: FindingKind | 'hero'): Entry[] {
  return sections.flatMap(({ entry, about }) => (about === wanted ? entry : []));
}

/** Sentences outside its own entries that open with a thing's name, or with "all enemies". */
function sentencesOn(thing: Thing, loose: { sentence: Phrase; opening: string }[], isLeftOut: boolean): Phrase[] {
  const name = WORDS.articles.strip(thing.entries[0].words);
  let isShared = false;
  const shared = loose.filter(({ sentence, opening }) => {
    isShared = WORDS.allEnemies.starts(wordsIn(sentence.text.slice(0, 40))) || (isShared && WORDS.they.starts(opening));
    return isShared && thing.kind === 'enemy' && !isLeftOut;
  });
  const own = loose.filter(({ opening }) => opening.startsWith(`${name} `) || opening.startsWith(`${name}s `));
  return [...own, ...shared].map(({ sentence }) => sentence);
}

/** "Final boss (Nyx)" keeps its note, which is all the name that it has. */
function nameOf({ label, words, note }: Entry): Pick<Finding, 'name' | 'span'> {
  const span = sourceSpanOf(label);
  const isNamedInNote = WORDS.titles.is(words.replace(/ \d+$/, '')) && /^\(\p{Lu}[\p{L} '-]{1,24}\)$/u.test(note.text);
  return isNamedInNote ? { name: `${label.text} ${note.text}`, span } : { name: label.text, span };
}

function findingsOf(things: Thing[], survey: Survey): Finding[] {
  const owned = new Set(things.flatMap(({ entries }) => entries.flatMap((entry) => [...entriesIn(entry)])));
  const looseOf = (kind: FindingKind): { sentence: Phrase; opening: string }[] =>
    [...new Set(sectionsAbout(survey, kind).flatMap((section) => [...entriesIn(section)]))]
      .filter((entry) => !owned.has(entry))
      .flatMap(({ rest }) => sentencesOf(rest))
      .map((sentence) => ({ sentence, opening: WORDS.articles.strip(wordsIn(sentence.text.slice(0, 80))) }));
  const loose = { enemy: looseOf('enemy'), weapon: looseOf('weapon'), item: looseOf('item') };
  const bosses = things.filter(({ kind, entries: [first] }) => kind === 'enemy' && isBoss(first));
  const bossSections = sectionsAbout(survey, 'enemy').filter(
    ({ words }) => WORDS.boss.in(words) && kindsListedBy(words).length + Number(WORDS.aspects.in(words)) > 0,
  );

  const listsBosses = ({ words }: Entry): boolean =>
    WORDS.boss.in(words) &&
    SECTIONS.enemy.in(words) &&
    !WORDS.kindWords.in(WORDS.boss.strip(words)) &&
    !WORDS.and.in(words);
  const underBosses = new Set(bossSections.filter(listsBosses).flatMap((section) => [...entriesIn(section)]));

  return things.map((thing) => {
    const { kind, entries } = thing;
    const sentences = sentencesOn(thing, loose[kind], bosses.includes(thing));
    const ofOnlyBoss = bosses.length === 1 && bosses[0] === thing ? bossSections : [];
    const mentions: Mention[] = [
      ...entries.flatMap((entry) => mentionsUnder(entry, kind)),
      ...sentences.flatMap((sentence) => mentionsIn(sentence, kind)),
      ...ofOnlyBoss.flatMap((entry) => mentionsUnder(entry, kind)),
    ];
    const about = [...entries.map(aboutOf), ...sentences.map(({ text }) => text)].filter(Boolean).join('\n');
    return {
      ...nameOf(entries[0]),
      kind,
      about,
      numbers: surestOf(mentions, kind),
      ...(kind === 'enemy' && entries.some((entry) => underBosses.has(entry)) && { isBoss: true }),
    };
  });
}

/** Names with stats under them, where no heading says what they are. Two or more with life are taken for enemies. */
function withStatsElsewhere(outline: Entry, survey: Survey, kind: FindingKind): Listed[] {
  const others = [...sectionsAbout(survey, 'hero'), ...survey.listed.map(({ entry }) => entry)];
  const taken = new Set(others.flatMap((entry) => [...entriesIn(entry)]));
  const entries = [...entriesIn(outline)].filter(
    (entry) =>
      !taken.has(entry) &&
      hasOwnStats(entry, kind) &&
      couldBeThing(entry, { is: 'about', kinds: [kind] }) &&
      (kind === 'enemy' || (kind === 'weapon' && !hasOwnStats(entry, 'enemy') && NOUNS.weapon.in(entry.words))),
  );
  return kind === 'enemy' && entries.length < 2 ? [] : entries.map((entry) => ({ entry, kind, isBare: false }));
}

/** The whole document is searched only if it describes nothing in a list. */
function inProse(outline: Entry, survey: Survey, kind: FindingKind, language: Reading['language']): Entry[] {
  const paragraphs = paragraphsUnder(sectionsAbout(survey, kind));
  const named = findNamesInProse(
    paragraphsUnder(sectionsAbout(survey, kind).filter(({ words }) => WORDS.kindWords.is(ownWords(words)))),
  );
  if (named.length >= 2) return named;
  const everywhere = paragraphsUnder([outline]).flat();
  const enumerated = findNamesEnumerated(everywhere, kind);
  if (enumerated.length > 0) return enumerated;
  const spoken = findThingsInProse(paragraphs.flat(), kind, language);
  if (spoken.length > 0 || survey.listed.some(({ isBare }) => !isBare)) return spoken;
  return named.length > 0 ? named : findThingsInProse(everywhere, kind, language);
}

function titleOf({ children: [first] }: Entry): string | undefined {
  const names = first?.shape === 'heading' ? [first.label.text, first.rest.text] : [];
  return names.find((name) => {
    const words = wordsIn(name);
    const isChapter = isTopic(words) && (countWords(ownWords(words)) < 2 || WORDS.kindWords.in(words));
    return ownWords(words) !== '' && countWords(name) <= 6 && !isChapter && !WORDS.documentNames.in(words);
  });
}

/** From the sections about the hero, and from sentences elsewhere that open with "The player". */
function heroOf(outline: Entry, survey: Survey): Reading['hero'] {
  const inSections = sectionsAbout(survey, 'hero').flatMap((entry) => mentionsUnder(entry, 'enemy'));
  const elsewhere = [...entriesIn(outline)]
    .flatMap(({ label, rest }) => [label, rest])
    .filter(({ folded }) => WORDS.hero.in(folded))
    .flatMap((phrase) => mentionsIn(phrase, 'enemy'))
    .filter(({ isHeros }) => isHeros);
  return surestOf(
    [...inSections, ...elsewhere].map((one) => ({ ...one, isHeros: false })),
    'enemy',
  );
}

export function readDesign(text: string, tree: Root): Reading {
  const outline = buildOutline(text, tree);
  const sample = wordsIn(text.slice(0, 20_000));
  const language = COMMON_WORDS[1].count(sample) > COMMON_WORDS[0].count(sample) ? 'es' : 'en';
  const survey = findListedThings(outline);
  const listed = withoutRepeats(survey.listed);
  for (const kind of FINDING_KINDS) {
    if (!listed.some((one) => one.kind === kind)) listed.push(...withStatsElsewhere(outline, survey, kind));
    if (listed.some((one) => one.kind === kind)) continue;
    listed.push(...inProse(outline, survey, kind, language).map((entry) => ({ entry, kind, isBare: false })));
  }
  const findings = findingsOf(gather(listed, outline), survey).sort((a, b) => a.span.start - b.span.start);
  return { title: titleOf(outline), language, findings, hero: heroOf(outline, survey) };
}
