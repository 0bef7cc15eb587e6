const WIDTH = 720;
const MARGIN = 48;
const HEADER = 190;
const FOOTER = 96;

export interface PictureWords {
  readonly title: string;
  readonly figure: string;
  readonly detail: string;
}

/** Resolves the page's colours and fonts for a canvas, which knows no custom properties. */
export function computedStyleOf(declarations: string): { color: string; fontFamily: string } {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.style.cssText = declarations;
  const { color, fontFamily } = getComputedStyle(probe);
  probe.remove();
  return { color, fontFamily };
}

/** A game's result over its board, in the player's own theme. */
export function drawResult(
  { title, figure, detail }: PictureWords,
  drawBoard: (context: CanvasRenderingContext2D, side: number) => void,
): HTMLCanvasElement {
  const side = WIDTH - 2 * MARGIN;
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: WIDTH, height: HEADER + side + FOOTER });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const write = (
    text: string,
    token: string,
    size: number,
    y: number,
    align: 'left' | 'right',
  ): void => {
    const { color, fontFamily } = computedStyleOf(
      `color:var(${token});font-family:var(--display-font)`,
    );
    Object.assign(context, {
      fillStyle: color,
      font: `700 ${size}px ${fontFamily}`,
      textAlign: align,
    });
    context.fillText(text, align === 'left' ? MARGIN : WIDTH - MARGIN, y, side);
  };
  context.fillStyle = computedStyleOf('color:var(--page)').color;
  context.fillRect(0, 0, canvas.width, canvas.height);
  write(title, '--muted', 30, 70, 'left');
  write('Pocket Tiles', '--accent', 30, 70, 'right');
  write(figure, '--ink', 88, 160, 'left');
  write(detail, '--muted', 28, HEADER + side + 58, 'left');
  context.translate(MARGIN, HEADER);
  drawBoard(context, side);
  return canvas;
}
