/** The terminals of the order grammar. Within a list, a phrase precedes any phrase that is its prefix. */

const splitPhrases = (text: string): string[] => text.trim().split(/\s*\|\s*/)

export const HOLD_VERBS = splitPhrases(`
  hold | holds | holding | stay | stays | staying | remain | remains | remaining | wait | waits | stand | stands |
  stationary | dig in | digs in | garrison | garrisons | defend | defends`)
export const NEGATED_MOVES = splitPhrases(`
  no move | no moves | no movement | not moving | does not move | do not move | doesnt move | dont move | wont move | not move |
  isnt moving | no change`)
export const HOLD_COMPLEMENTS = splitPhrases(`
  put | still | fast | firm | position | positions | ground | its | their | in place | there | here | where it is |
  where they are`)
export const MOVE_VERBS = splitPhrases(`
  head for | heads for | heading for | make for | makes for | making for | set off for | sets off for |
  move | moves | moving | go | goes | going | march | marches | marching | advance | advances | advancing | head |
  heads | heading | fly | flies | travel | travels | push | pushes | retreat | retreats | withdraw | withdraws |
  fall back | falls back | return | returns | send | sends | sending | redeploy | redeploys`)
/** Verbs whose direct object is the destination. */
export const ATTACK_VERBS = splitPhrases(`
  attack | attacks | attacking | space assault | space assaults | assault | assaults | take | takes | invade | invades`)
export const AUXILIARIES = splitPhrases('will | shall | is | are | both | all | now | also')
export const TO_PREPOSITIONS = splitPhrases('> | to | into | onto | on to | back to | over to | up to | down to')
export const AT_PREPOSITIONS = splitPhrases('at | on | in | @')
export const VIA_PREPOSITIONS = splitPhrases(`
  via | through | using fuel from | with fuel from | fuel from | fuelled by | fueled by | fuelled from | fueled from |
  fuelled via | using | fuel`)
export const MOVE_MODES = splitPhrases('using fuel | with fuel | fuelled | fueled | by space assault | space assault')
export const HEX_NOUNS = splitPhrases('the | my | our | hex | city | factory | refinery | spaceport | port | station')
export const ALL_ARMIES = splitPhrases(`
  all of my armies | all my armies | all armies | both of my armies | both my armies | both armies | all | both |
  everyone | everything | everybody`)
export const FIELD_SEPARATORS = splitPhrases(', | : | - | =')
export const CONJUNCTIONS = splitPhrases(', | and | also | while | -')
/** A name after one of these is the addressee, not the sender. */
export const GREETINGS = splitPhrases(
  'thanks | thank you | thx | cheers | ok | okay | hi all | hi | hello | hey | sorry',
)
/** Words that change no order's meaning, before or after it. */
export const FILLERS = splitPhrases(`
  ${GREETINGS.join(' | ')} | please | pls | plz | actually |
  instead | correction | update | edit | change of plan | changed my mind | final | new | here are | my orders |
  my order | my moves | orders | order | for this turn | this turn | for this week | this week | for me |
  ⚔ | 🛡 | 🔥 | 👍 | ✅ | 🫡 | 🚀 | 💀 | 🙏 | 💪 | 🎲 | 🙂 | 😊 | 😀 | 😁 | 😄 | 😎 | 😈`)
/** An order to hold, for all of the sender's armies, that needs no subject. */
export const NO_MOVES = splitPhrases('no moves | no move | no movement | nothing moves')
/** After an order to all armies, these introduce the order of one. */
export const EXCEPTIONS = splitPhrases('except for | except | apart from | but')
export const INTENTIONS = splitPhrases(`
  id like | i would like | i want | wed like | we would like | we want | im going | i am going | we are going`)
export const SALUTATIONS = splitPhrases(`
  hi | hello | hey | dear | good morning | good evening | morning | evening | thanks | thank you | cheers`)
export const COURTESIES = splitPhrases(`
  sorry im late | sorry for the delay | sorry this is late | good luck all | good luck | have fun | best wishes |
  kind regards | regards`)
export const FAREWELLS = splitPhrases('see you all | see you | see ya | cya')
export const MEETING_TIMES = splitPhrases(`
  on | next | this | week | monday | tuesday | wednesday | thursday | friday | saturday | sunday | tomorrow | tonight |
  night | then | there | soon | later | at the club`)
export const CARDINALS = splitPhrases(`
  one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | thirteen | fourteen | fifteen |
  sixteen | seventeen | eighteen | nineteen | twenty`)
export const ORDINALS = splitPhrases(`
  first | second | third | fourth | fifth | sixth | seventh | eighth | ninth | tenth | eleventh | twelfth | thirteenth |
  fourteenth | fifteenth | sixteenth | seventeenth | eighteenth | nineteenth | twentieth`)
/** Words that make a label, or the lines under a heading, something other than this turn's orders. */
export const QUALIFIER =
  /\b(if|unless|otherwise|else|maybe|might|not|dont|never|no longer|next|last|previous(ly)?|earlier|later|old|was|were|then|after(wards)?|future|example|e , g|eg|format|idea|ideas|options?|alternative(ly)?|plan|tomorrow|yesterday|backup|fallback|draft|suggest\w*|guess|predict\w*|rumou?r|bet|hope|wish|think\w*|consider\w*|should|could|would|question|joke|ignore|cancel\w*|scrap|scratch|tip|hint|illegal|invalid|template|sample|wrong|rejected|said|says|quote|results?|recap|positions?)\b/
