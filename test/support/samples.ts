/** A small file in each format that can be read, with something in every field that the format has. */
import { readText } from '../../core/formats/in-memory.ts';

const pdtbRow = (fields) => Array.from({ length: 34 }, (_, at) => fields[at] ?? '').join('|');
const table = (text: string) => text.replace(/^ +/gm, '').replace(/ {2,}/g, '\t');

interface Sample {
  path: string;
  text: string;
  beside?: Record<string, string>;
  /** Values that only this format has a place for, each with a word of the message that names its loss. */
  own?: Record<string, string>;
}

export const samples: Record<string, Sample> = {
  text: { path: 'd.txt', text: 'If it rains, we stay. \nNobody spoke.\n' },
  csv: { path: 'd.csv', text: 'id,sentence,genre\ns1,"If it rains, we stay.",fable\n', own: { fable: 'genre' } },
  'hca-features': {
    path: 'd.features',
    text: `# made by hand
# ::id s1
# ::sentence Dogs that bark bite if we run
# ::pos_tags ["NNS", "WDT", "VBP", "VBP", "IN", "PRP", "VBP"]
# ::hca_str (binary 0 1) 
# ::clause_keyword ["S-AN", "S-SUB", "O", "O", "S-SUB", "O", "O"]
# ::clause_index ["2", "0", "0", "2", "1", "1", "1"]
# ::dfs_clauses ["<Snt>", "2", "<REL>", "0", "</REL>", "<CND>", "1", "</CND>", "</Snt>"]

`,
    own: { WDT: 'pos_tags', binary: 'hca_str' },
  },
  hca: {
    path: 'd.hca',
    text: '{"hca":1,"id":"s1","kind":"sentence","text":"Dogs bark!","tokens":[[0,4],[5,9],[9,10]],"document":"kennel","meta":{"genre":"fable"},"clauses":{"nodes":[{"ranges":[[0,3]]}],"markers":[]},"status":"flagged","comment":"unsure"}\n',
    own: { fable: 'metadata' },
  },
  conllu: {
    path: 'd.conllu',
    text: table(`# newdoc id = kennel
      # sent_id = s1
      # speaker = narrator
      # text = Dogs bark, so leave
      1  Dogs  dog  NOUN  NNS  Number=Plur  2  nsubj  2:nsubj  Entity=(animal)
      2  bark  bark  VERB  VBP  _  0  root  0:root  SpaceAfter=No
      3  ,  ,  PUNCT  ,  _  2  punct  2:punct  _
      4  so  so  ADV  RB  _  5  advmod  5:advmod  BeginSeg=Yes
      5  leave  leave  VERB  VB  _  2  parataxis  2:parataxis  _

`),
    own: { narrator: 'speaker', animal: 'Entity', Plur: 'FEATS', NOUN: 'UPOS' },
  },
  ptb: { path: 'd.ptb', text: '# sent_id = s1\n(ROOT\n  (S (NP-SBJ (NNS Dogs)) \n    (VP (VBP bark))))\n' },
  penman: {
    path: 'd.amr',
    text: '# ::id s1 ::date 2020 ::preferred\n# ::snt Dogs bark\n# ::zh 狗叫 \n(b / bark-01~e.1 :ARG0~e.0 (d / dog))\n\n',
    own: { 狗叫: 'zh', '::date': 'date', 'ARG0~e.0': 'alignments of roles' },
  },
  umr: {
    path: 'd.umr',
    text: `${'#'.repeat(80)}
# meta-info :: sent_id = kennel-1
# :: snt1
Index: 1    2
Words: Dogs bark
Morphemes: dog -s bark

# sentence level graph:
(s1b / bark-01
    :ARG0 (s1d / dog :refer-number plural)
    :aspect habitual)

# alignment:
s1b: 2-2
s1d: 1-1

# document level annotation:
(s1s0 / sentence
    :modal ((author :full-affirmative s1b)))

`,
    own: { 'kennel-1': 'sent_id', 'dog -s': 'Morphemes', 'full-affirmative': 'document level' },
  },
  sdp: {
    path: 'd.sdp',
    text: table(`#SDP 2015
      #s1
      1  Dogs  dog  NNS  -  -  n:x  ARG1
      2  bark  bark  VBP  +  +  v:e-i  _
      3  loudly  loud  ADVB  -  -  _  _

`),
    own: { 'v:e-i': 'frame', ADVB: 'tags of words outside' },
  },
  mrp: {
    path: 'd.mrp',
    text: ['dm', 'psd']
      .map(
        (framework) =>
          `{"id": "s1", "flavor": 0, "framework": "${framework}", "version": 1.0, "time": "2019-08-06", "source": "kennel", "input": "Dogs bark", "tops": [7], "nodes": [{"id": 3, "label": "dog", "properties": ["tense"], "values": ["timeless"], "anchors": [{"from": 0, "to": 4}]}, {"id": 7, "label": "bark", "anchors": [{"from": 5, "to": 9}]}], "edges": [{"source": 7, "target": 3, "label": "${framework === 'dm' ? 'ARG1' : 'ACT-arg'}", "attributes": ["remote"], "values": [true]}]}\n`,
      )
      .join(''),
    own: { '2019-08-06': 'time', kennel: 'source', timeless: 'tense', remote: 'attributes', 'ACT-arg': 'psd' },
  },
  dep: {
    path: 'd.dep',
    text: `\uFEFF{\r
  "root": [\r
    {\r\n      "id": 0,\r\n      "parent": -1,\r\n      "text": "ROOT",\r\n      "relation": "null"\r\n    },\r
    {\r\n      "id": 1,\r\n      "parent": 0,\r\n      "relation": "ROOT",\r\n      "text": "We built a kiln ",\r\n      "checked": "twice"\r\n    },\r
    {\r\n      "id": 2,\r\n      "parent": 1,\r\n      "relation": "enablement",\r\n      "text": "to fire tiles . <S>"\r\n    }\r
  ]\r\n}`,
    own: { twice: 'checked' },
  },
  rels: {
    path: 'd.rels',
    text: table(`doc  unit1_toks  unit2_toks  unit1_txt  unit2_txt  u1_raw  u2_raw  s1_toks  s2_toks  unit1_sent  unit2_sent  dir  rel_type  orig_label  label
      d  1-2  3-4  We dig  to plant  We dig  to plant  1-4  1-4  We dig to plant  We dig to plant  1<2  explicit  enablement  purpose
`),
    beside: {
      'd.conllu': table(`# newdoc id = d
        1  We  we  PRON  _  _  2  nsubj  _  Seg=B-seg
        2  dig  dig  VERB  _  _  0  root  _  Seg=O
        3  to  to  PART  _  _  4  mark  _  Seg=B-seg
        4  plant  plant  VERB  _  _  2  advcl  _  Seg=O

`),
    },
    own: { explicit: 'rel_type', nsubj: 'parses' },
  },
  rsd: {
    path: 'd.rsd',
    text: table(`1  We built a kiln of clay  0  _  _  pos1=PP|head_id=2  0  ROOT  _  _
      2  to fire tiles ,  0  _  _  pos1=TO|head_id=8  1  purpose-goal_r  _  syntactic-infinitival_clause-7-8-_
      3  so it was hot .  1  _  _  pos1=RB|head_id=14  1  causal-result_r  2:causal-cause:0:0:orphan-it-12-gold  dm-so-11-gold
`),
    own: { 'pos1=TO': 'features', infinitival_clause: 'signals', 'causal-cause': 'secondary edges' },
  },
  rs3: {
    path: 'd.rs4',
    text: `<rst><header><relations><rel name="purpose-goal" type="rst"/><rel name="causal-result" type="rst"/></relations></header><body>
<segment id="1" parent="4" relname="span">We built a kiln of clay</segment>
<segment id="2" parent="1" relname="purpose-goal">to fire tiles ,</segment>
<segment id="3" parent="4" relname="causal-result">so it was hot .</segment>
<group id="4" type="span" parent="5" relname="span"/><group id="5" type="span"/>
<secedges><secedge id="3-2" source="3" target="2" relname="causal-cause"/></secedges>
<signals>
<signal source="2" type="syntactic" subtype="infinitival_clause" tokens="7,8"/>
<signal status='gold' tokens='11' subtype='dm' type='dm' source='3'/>
<signal source="3-2" type="orphan" subtype="orphan" tokens="12" status="gold"/>
</signals></body></rst>`,
    own: { infinitival_clause: 'signals', 'causal-cause': 'secondary edges' },
  },
  dis: {
    path: 'd.dis',
    text: '( Root (span 1 2)\n( Nucleus (leaf 1) (rel2par span) (text _!We built a kiln_!) )\n( Satellite (leaf 2) (rel2par purpose) (text _!to fire tiles ._!) )\n)\n',
  },
  cdtb: {
    path: 'd.xml',
    text: '<DOC><P ID="1"><R ID="1" ParentId="-1" Center="2" RelationType="因果关系" Connective="因为" Sentence="因为下了雪，|路滑了。" SentencePosition="1…6|7…10"/></P></DOC>',
  },
  pdtb: {
    path: 'd.pdtb',
    text: `${pdtbRow({ 0: 'Explicit', 1: '16..18', 6: '0..3', 8: 'Contingency.Cause.Result', 9: 'Temporal.Synchronous', 14: '0..14', 20: '19..34' })}\n`,
    beside: { 'd.txt': 'The pump broke. So the field dried.' },
    own: { 'Temporal.Synchronous': 'further senses', '0..3': 'attribution' },
  },
  'hit-cdtb': {
    path: 'd.p2',
    text: `${'-'.repeat(50)}\n____Implicit____\n____Connective____\nSpan:4\nContent:所以\n____Arg1____\nSpan:0...5\nContent:水泵坏了。\n____Arg2____\nSpan:5...10\nContent:田里很干。\n____Sense____\nRelNO:2-1\nContent:直接因果\n`,
    beside: { 'd.txt': '水泵坏了。田里很干。' },
  },
};

export function readSample(format: string) {
  const { text, path, beside } = samples[format];
  return readText(text, { format, path, files: { ...beside, [path]: text } });
}
