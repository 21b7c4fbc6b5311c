/** The labels that each framework's guidelines give, the commoner first. A project's graphs add their own. */
import { type Graph, kindOf } from '../graph.ts';

const numbered = (stem: string, first: number, last: number): string =>
  Array.from({ length: last - first + 1 }, (_, at) => `${stem}${first + at}`).join(' ');

const semevalRoles =
  `Agt Exp Aft Poss Pat Cont Prod Orig Datv Comp Belg Clas Accd Reas Int Cons Mann Tool Matl Time Loc Proc
  Sta Dir Sco Quan Qp Freq Seq Desc Host Nmod Tmod`.split(/\s+/);

const labels: Readonly<Record<string, string>> = {
  amr: `${numbered('ARG', 0, 6)} ${numbered('op', 1, 4)} mod polarity time location manner poss domain degree quant name
    purpose condition concession cause topic part unit value accompanier age beneficiary compared-to consist-of destination
    direction duration example extent frequency instrument li medium mode ord path polite range scale source subevent subset
    wiki snt1 snt2 snt3 calendar century day dayperiod decade era month quarter season timezone weekday year conj-as-if`,
  umr: `${numbered('ARG', 0, 6)} ${numbered('op', 1, 4)} aspect modal-strength refer-number refer-person actor undergoer theme
    recipient force causer experiencer stimulus instrument companion material source place start goal affectee cause manner
    reason purpose temporal extent other-role modal-predicate quote polarity mode mod poss possessor part quant unit name wiki
    degree ord value condition concession concessive-condition result duration frequency direction path medium topic age
    example group vocative substitute subtraction apprehensive pure-addition year month day weekday`,
  dm: `${numbered('ARG', 1, 4)} BV compound poss loc neg appos mwe subord conj _and_c _or_c _but_c _nor_c _then_c than comp
    comp_so comp_too comp_less comp_enough part of measure times plus temp manner discourse parenthetical unspec`,
  pas: `${['verb', 'prep', 'adj', 'aux', 'comp', 'conj', 'coord', 'poss', 'app', 'noun', 'relative', 'lparen']
    .map((head) => numbered(`${head}_ARG`, 1, 2))
    .join(
      ' ',
    )} det_ARG1 punct_ARG1 verb_ARG3 verb_ARG4 lparen_ARG3 lgs_ARG2 it_ARG1 verb_MOD adj_MOD prep_MOD comp_MOD`,
  psd: `ACT-arg PAT-arg ADDR-arg EFF-arg ORIG-arg RSTR APP CONJ.member DISJ.member ADVS.member APPS.member CSQ.member
    GRAD.member REAS.member OPER.member CONFR.member CONTRA.member TWHEN TFHL TFRWH THL THO TOWH TPAR TSIN TTILL LOC DIR1 DIR2
    DIR3 MANN MEANS EXT REG CRIT CPR DIFF ACMP BEN AIM CAUS CNCS COND INTT RESL RESTR SUBS CONTRD HER COMPL MAT ID AUTH NE
    DESCR RHEM PREC ATT MOD INTF CM CPHR DPHR FPHR PAR PARTL VOCAT`,
  ud: `nsubj obj iobj csubj ccomp xcomp obl vocative expl dislocated advcl advmod discourse aux cop mark nmod appos nummod acl
    amod det clf case conj cc fixed flat compound list parataxis orphan goeswith reparandum punct dep ref nsubj:pass
    nsubj:xsubj aux:pass acl:relcl nmod:poss compound:prt`,
  semeval: `${['', 'r', 'd'].flatMap((mark) => semevalRoles.map((role) => mark + role)).join(' ')} eCoo eSelt eEqu ePrec eSucc
    eProg eAdvt eCau eResu eInf eCond eSupp eConc eMetd ePurp eAban ePref eSum eRect mConj mAux mPrep mTone mTime mRang mDegr
    mFreq mDir mPars mNeg mMod mPunc mPept mMaj mVain mSepa`,
  eds: `${numbered('ARG', 1, 4)} BV L-INDEX R-INDEX L-HNDL R-HNDL`,
  ucca: 'P S A D T C E N R H L G F Q U',
};

/** Those in which a graph can be started. */
export const frameworks = ['amr', 'umr', 'dm', 'pas', 'psd', 'ud', 'semeval', 'eds', 'ucca', 'ptg', 'drg'] as const;

export function labelsOf(graph: Pick<Graph, 'framework'>): string[] {
  const own = graph.framework === 'ptg' ? labels.psd.replace(/-arg|\.member/g, '') : labels[graph.framework];
  return (own ?? (kindOf(graph) === 'amr' ? labels.amr : '')).match(/\S+/g) ?? [];
}

/** A label in the case in which it is known, if it is. */
export function spelt(label: string, known: readonly string[]): string {
  return known.includes(label) ? label : (known.find((own) => own.toLowerCase() === label.toLowerCase()) ?? label);
}
