/** English words that express an AMR concept without looking like it. Each entry is the concept, then its words. */

const irregularForms = `
be am is are was were been 's 're 'm; have has had 've; do does did done; go goes went gone; see saw seen sight; say said;
take took taken; give gave given gift; make made; come came; know knew known; think thought; find found; tell told; get got gotten;
feel felt; leave left; bring brought; begin began begun; keep kept; hold held; write wrote written; stand stood; hear heard;
mean meant; meet met; run ran; pay paid; sit sat seat; speak spoke spoken speech; lie lay lain lying; lead led; grow grew grown; lose lost loss;
fall fell fallen; send sent; build built; understand understood; draw drew drawn; break broke broken; spend spent; rise rose risen;
drive drove driven; buy bought; wear wore worn; choose chose chosen choice; seek sought; throw threw thrown; catch caught; deal dealt;
win won; forget forgot forgotten; lay laid; sell sold sale; fight fought; bear bore born birth; teach taught; eat ate eaten; sleep slept asleep;
fly flew flown flight; drink drank drunk; sing sang sung song; hide hid hidden; shake shook shaken; strike struck; wake woke awake awoke;
weep wept; shine shone; bite bit bitten; blow blew blown; hang hung; light lit; feed fed food; flee fled; shoot shot; steal stole stolen; swim swam;
bind bound; become became; die died dying dead death; live life lives alive; ring rang rung; ride rode ridden; sink sank sunk; dig dug;
sweep swept; bend bent; lend lent; freeze froze frozen; undergo underwent; arise arose; good better best well; bad worse worst; far further farther;
leaf leaves; knife knives; wife wives; wolf wolves; half halves; thief thieves; shelf shelves; goose geese;
man men; woman women; child children; foot feet; tooth teeth; mouse mice murine; person people someone somebody anyone who; high height; long length;
strong strength; deep depth; hot heat; prove proof; believe belief; figure fig figs; use using; try tried; true truth truly; pride proud`;

const paraphrases = `
i me my myself mine; you your yourself yours yourselves; he him his himself; she her hers herself; it its itself;
we us our ours ourselves; they them their theirs themselves; this these; that those; thing what something things;
possible can could may might able unable cannot ca perhaps maybe impossible ability potential potentially; obligate must have has had need necessary shall;
recommend should ought; permit may can allow allowed; contrast but however whereas while yet although though conversely unlike;
cause because since so therefore thus why hence due as for consequently reason; have-concession but although though however yet nevertheless despite still;
have-condition if unless otherwise; have-purpose for; and ; also both plus moreover furthermore addition well /; or nor either /; slash /;
amr-unknown what who why how where when which whom whose ?; truth-value whether if; resemble like similar similarly as; include of among;
even-if even; as-if as; instead-of instead rather; have-degree than; have-quant than; more er better; most best; equal as; ever never;
ordinal-entity first second third last; percentage-entity % percent; rate-entity per every each; describe see; exemplify example e.g. such instance;
infer so then thus therefore; mean i.e. namely; hour h hr hrs; minute min mins; micromolar μm µm um; nanomolar nm; millimolar mm; dollar $;
between from; before ago; after later following; now today; mutate mutant mutants; wild-type wt; need necessary; anyone anybody; own 's`;

function wordsByConcept(table: string): ReadonlyMap<string, readonly string[]> {
  const entries = table.trim().split(/(?<! );\s+/);
  return new Map(entries.map((entry) => entry.split(' ')).map(([concept, ...words]) => [concept, words]));
}

export const formsOf = wordsByConcept(irregularForms);
export const paraphrasesOf = wordsByConcept(paraphrases);

export const negations = new Set(
  "not n't no never without none neither nor cannot non nothing nobody unless 不 没 没有 未".split(' '),
);
export const personalPronouns = new Set(['i', 'you', 'he', 'she', 'it', 'we', 'they']);

const series = (words: string, value: (at: number) => number): [string, number][] =>
  words.split(' ').map((word, at) => [word, value(at)]);

export const numberWords: ReadonlyMap<string, number> = new Map([
  ...series('zero one two three four five six seven eight nine ten eleven twelve thirteen', (at) => at),
  ...series('fourteen fifteen sixteen seventeen eighteen nineteen', (at) => at + 14),
  ...series('twenty thirty forty fifty sixty seventy eighty ninety hundred', (at) => 10 * at + 20),
  ...series('thousand million billion', (at) => 1000 ** (at + 1)),
  ...series('first second third fourth fifth sixth seventh eighth ninth tenth', (at) => at + 1),
  ...series('january february march april may june july august september october november december', (at) => at + 1),
  ...series('once twice', (at) => at + 1),
]);
