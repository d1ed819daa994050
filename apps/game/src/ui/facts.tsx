import { Fragment, type ReactElement } from 'react';

/** Short facts in a line, which breaks between two of them before it breaks within one. Empty ones are left out. */
export function Facts({ facts }: { facts: readonly string[] }): ReactElement {
  return (
    <p className="note facts-line">
      {facts.filter(Boolean).map((fact, index, { length }) => (
        <Fragment key={fact}>
          <span>{index < length - 1 ? `${fact} ·` : fact}</span>{' '}
        </Fragment>
      ))}
    </p>
  );
}
