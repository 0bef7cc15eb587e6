import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { makeReplayFile, REPLAY_LINK } from '../../engine/replay/message';
import { canShare, copy, sendFile, share } from '../../platform/share';
import type { Look } from '../../ui/look';
import { openSheet } from '../../ui/modal-sheet';
import '../../ui/replays/share-box';
import type { Parcel } from '../../ui/replays/share-box';
import { LONGEST_LINK } from '../navigation/links';

/** The whole address of one of the app's links. */
export function addressOf(link: string): string {
  return location.origin + location.pathname + link;
}

function parcelOf(text: string, data: ShareData): Omit<Parcel, 'isLink'> {
  return {
    text,
    share: canShare(data) ? async () => (await share(data)) !== 'refused' : undefined,
    copy: () => copy(text),
  };
}

export function textParcel(text: string): Parcel {
  return { ...parcelOf(text, { text }), isLink: false };
}

export function replayParcel(look: Look, code: string, score: number): Parcel {
  const url = addressOf(REPLAY_LINK + code);
  const title = msg(str`${score} in ${look.name()}. Can you beat it?`);
  const sendAsFile = async (): Promise<boolean> => {
    const name = `pocket-tiles-${look.profile.rules.game}-${score}.txt`;
    const file = new File([makeReplayFile(code)], name, { type: 'text/plain' });
    return (await sendFile(file, 'share', title)) !== 'refused';
  };
  const parcel = { ...parcelOf(url, { title, url }), isLink: true, sendFile: sendAsFile };
  return url.length > LONGEST_LINK ? { ...parcel, text: undefined } : parcel;
}

export function openShareSheet(parcel: Parcel): void {
  openSheet(
    () => msg('Share'),
    () => html`<share-box .parcel=${parcel}></share-box>`,
  );
}
