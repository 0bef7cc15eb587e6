import { RISK_MOVES } from '../../../coach/advice';
import type { Reason } from '../../../coach/review/report';
import { msg, str } from '../../../i18n/words';
import { formatRisk } from './words';

export function explainReason(reason: Reason): string {
  switch (reason.code) {
    case 'risk': {
      const [played, better] = [formatRisk(reason.played), formatRisk(reason.better)];
      return msg(
        str`The risk of losing within ${RISK_MOVES} moves was ${played}. With the better move it is ${better}.`,
      );
    }
    case 'left-corner':
      return msg(
        str`It pulled the ${reason.tile} out of its corner. The better move keeps it there.`,
      );
    case 'missed-merge':
      return msg(str`It missed a merge. The better move makes ${reason.tile}.`);
    case 'space':
      return msg(
        str`It left the board more crowded. Empty cells: ${reason.played}, against ${reason.better} after the better move.`,
      );
    case 'trapped':
      return msg(
        str`It walled the ${reason.tile} in among larger tiles, where it is hard to merge.`,
      );
    case 'pair':
      return msg(str`The better move leaves two ${reason.tile} tiles together, ready to merge.`);
    case 'order':
      return msg('The better move keeps tiles of similar value next to each other.');
    case 'outlook':
      return msg(
        'Nothing shows at once, but looking ahead, the game lasts longer after the better move.',
      );
  }
}
