/** Charts as a PNG for a report: on white, each with its title, its axes' names and a legend. */

import { Plot } from "../charts/plot";
import type { ChartSpec, Trace } from "../charts/specs";
import type { Frame, Series } from "../engine/types";
import { t } from "../text/translate";
import { type Palette, paletteOf } from "../ui/palette";

/** The picture's pixels for each unit below. At a page's width, a chart's labels are 8 points. */
const SHARPNESS = 3;
const CHART = { width: 520, height: 320 };
const MARGIN = 14;
const PLOT = { left: 34, top: 74, width: 476, height: 216 };
const SAMPLE_WIDTH = 22;

type Pen = OffscreenCanvasRenderingContext2D;

export async function drawPicture(specs: ChartSpec[], frame: Frame): Promise<Blob> {
  const columns = Math.min(specs.length, 2);
  const rows = Math.ceil(specs.length / columns);
  const canvas = new OffscreenCanvas(
    columns * CHART.width * SHARPNESS,
    rows * CHART.height * SHARPNESS,
  );
  const pen = canvas.getContext("2d") as Pen;
  const palette = paperPalette();
  pen.fillStyle = palette.card;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, spec] of specs.entries()) {
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
    pen.translate((index % columns) * CHART.width, Math.floor(index / columns) * CHART.height);
    const series = (spec.ofRequests && frame.requestSeries) || frame.series;
    await drawPlot(pen, spec, series, palette);
    drawWords(pen, spec, subtitleOf(spec, series, frame), palette);
  }
  return canvas.convertToBlob({ type: "image/png" });
}

function subtitleOf(spec: ChartSpec, series: Series, { stage, transport }: Frame): string {
  const subject = t(spec.ofRequests ? "picture-subject.requests" : "picture-subject", {
    executor: stage?.executor ?? "",
  });
  const subtitle = t(`picture-subtitle.${transport.clock}`, { subject });
  return series.upsets.length > 0 ? `${subtitle} (${t("chart-upset")})` : subtitle;
}

/** The light theme's, whichever the page has. */
function paperPalette(): Palette {
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper";
  const palette = paletteOf(paper, false);
  paper.remove();
  return palette;
}

async function drawPlot(
  pen: Pen,
  spec: ChartSpec,
  series: Series,
  palette: Palette,
): Promise<void> {
  const zoom = SHARPNESS / devicePixelRatio;
  const holder = document.createElement("div");
  const plot = new Plot(holder, spec, palette, zoom);
  plot.resize({ width: PLOT.width * zoom, height: PLOT.height * zoom });
  plot.show(series);
  // uPlot draws in a microtask of its own.
  await new Promise((drawn) => setTimeout(drawn));
  const drawing = holder.querySelector("canvas") as HTMLCanvasElement;
  pen.drawImage(drawing, PLOT.left, PLOT.top, PLOT.width, PLOT.height);
  plot.destroy();
}

function drawWords(pen: Pen, spec: ChartSpec, subtitle: string, palette: Palette): void {
  const write = (text: string, x: number, y: number, size: string, colour = palette.ink): void => {
    pen.font = palette.font.replace(/^\S+/, size);
    pen.fillStyle = colour;
    pen.fillText(text, x, y, CHART.width - 2 * MARGIN);
  };
  pen.textBaseline = "middle";
  pen.textAlign = "left";
  write(t(spec.name), MARGIN, 20, "bold 15px");
  write(subtitle, MARGIN, 38, "11px", palette.muted);

  let x = MARGIN;
  for (const trace of spec.traces) {
    const name = t(`trace.${trace.field}`);
    drawSample(pen, trace, x, 59, palette);
    write(name, x + SAMPLE_WIDTH + 5, 59, "12px");
    x += SAMPLE_WIDTH + 5 + pen.measureText(name).width + MARGIN;
  }

  pen.textAlign = "center";
  write(t("picture-time"), PLOT.left + PLOT.width / 2, CHART.height - 18, "12px");
  pen.translate(MARGIN + 6, PLOT.top + PLOT.height / 2);
  pen.rotate(-Math.PI / 2);
  write(t(`picture-axis.${spec.name}`), 0, 0, "12px");
}

function drawSample(pen: Pen, trace: Trace, x: number, y: number, palette: Palette): void {
  pen.strokeStyle = palette[trace.colour];
  pen.lineWidth = trace.width;
  pen.setLineDash(trace.dash ?? []);
  pen.stroke(new Path2D(`M${x} ${y}h${SAMPLE_WIDTH}`));
}
