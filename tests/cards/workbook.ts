/** Writes .xlsx files for tests. */
import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** A cell is a number, some text, or `{ attributes, xml }` as a spreadsheet would write it. */
function cellXml(cell, address) {
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
  return cell ? `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>` : `<c r="${address}"/>`;
}

function sheetXml(rows, merged) {
  const cellsOf = (row, number) => row.map((cell, index) => cellXml(cell, String.fromCharCode(65 + index) + number));
  const data = rows.map((row, index) => `<row r="${index + 1}">${cellsOf(row, index + 1).join('')}</row>`);
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`);
  return `<worksheet xmlns="${MAIN}"><sheetData>${data.join('')}</sheetData><mergeCells>${merges.join('')}</mergeCells></worksheet>`;
}

/** @param sheets Rows of cells, by the sheet's name. */
export function workbookOf(sheets, merged = []) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(index + 1, escaped(name)))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(rows, merged)]),
    ),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
