import { refuse } from "../../../dice/input-error.ts";

/** White, since a JPEG would make black of what is clear. */
export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const context = canvas.getContext("2d", { willReadFrequently: true }) ?? refuse({ tag: "editor.no-memory" });
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

export function dataOf({ canvas }: CanvasRenderingContext2D, type: "jpeg" | "png"): string {
  const data = canvas.toDataURL(`image/${type}`, 0.88);
  // A browser that is out of memory gives an empty address.
  return data.startsWith("data:image/") ? data : refuse({ tag: "editor.no-memory" });
}

export function blobOf(data: string): Blob {
  const text = atob(data.slice(data.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}
