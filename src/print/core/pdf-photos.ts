/** Photos in a PDF. A thousand would not fit in memory twice, so pdf-lib leaves a gap for each, which is filled on the way out. */
import { type PDFDict, type PDFDocument, type PDFRef, PDFStream } from 'pdf-lib';
import { type PhotoSource, typeOfPhoto } from './photos.ts';

/** What follows a stream's contents. */
const END = '\nendstream'.length;

/** Room for a JPEG, which a PDF holds just as it is. Nothing is written there, so it takes no memory. */
class Gap extends PDFStream {
  /** Where it lies in the file, once that has been saved. */
  start = 0;
  readonly hash: string;
  readonly length: number;

  constructor(dict: PDFDict, hash: string, length: number) {
    super(dict);
    this.hash = hash;
    this.length = length;
  }

  override getContents(): Uint8Array {
    return new Uint8Array();
  }

  override getContentsSize(): number {
    return this.length;
  }

  override copyBytesInto(file: Uint8Array, offset: number): number {
    const written = super.copyBytesInto(file, offset);
    this.start = offset + written - END;
    file.copyWithin(this.start + this.length, this.start, this.start + END);
    return written + this.length;
  }
}

export class PdfPhotos {
  /** By hash. One whose bytes are not to be had has none. */
  readonly refs = new Map<string, PDFRef | undefined>();
  private readonly gaps: Gap[] = [];
  private readonly document: PDFDocument;
  private readonly source: PhotoSource | undefined;

  constructor(document: PDFDocument, source: PhotoSource | undefined) {
    this.document = document;
    this.source = source;
  }

  /** Once, however often it is asked for. */
  async embed(hash: string): Promise<void> {
    if (this.refs.has(hash)) return;
    const bytes = await this.source?.(hash);
    this.refs.set(hash, bytes && (await this.imageOf(hash, bytes)));
  }

  /** The saved document, whole if it has no gaps, and otherwise in parts. */
  filled(saved: Uint8Array): Uint8Array | AsyncIterable<Uint8Array> {
    return this.gaps.length === 0 ? saved : this.partsOf(saved);
  }

  private async imageOf(hash: string, bytes: Uint8Array): Promise<PDFRef> {
    const { document } = this;
    const isPng = typeOfPhoto(bytes) === 'image/png';
    // pdf-lib reads a JPEG from the start of its buffer, wherever the view begins.
    const own = bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes);
    const image = await (isPng ? document.embedPng(own) : document.embedJpg(own));
    // Until then a PNG is held as pixels.
    await image.embed();
    if (isPng) return image.ref;
    const gap = new Gap(document.context.lookup(image.ref, PDFStream).dict, hash, bytes.length);
    document.context.assign(image.ref, gap);
    this.gaps.push(gap);
    return image.ref;
  }

  private async *partsOf(saved: Uint8Array): AsyncIterable<Uint8Array> {
    let from = 0;
    for (const { hash, start, length } of this.gaps.toSorted((left, right) => left.start - right.start)) {
      const bytes = await this.source?.(hash);
      if (!bytes) throw new Error('A picture was removed while it was being printed.');
      yield saved.subarray(from, start);
      yield bytes;
      from = start + length;
    }
    yield saved.subarray(from);
  }
}
