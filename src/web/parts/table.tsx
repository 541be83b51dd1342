import type { ReactNode } from "react";
import { placed } from "./layout.tsx";

/** The first row and the first column are headings. A wide table scrolls by itself, by keyboard too. */
export function Table({ label, rows }: { label: string; rows: readonly (readonly ReactNode[])[] }): ReactNode {
  const [head = [], ...body] = rows;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
    <section className="table" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {placed(head).map(({ item, key }) => (
              <th key={key} scope="col">
                {item}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {placed(body).map(({ item: [first, ...cells], key }) => (
            <tr key={key}>
              <th scope="row">{first}</th>
              {placed(cells).map((cell) => (
                <td key={cell.key}>{cell.item}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
