import type { FunctionComponent, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isEqual } from '../../rules/core/json.ts';

/**
 * A component that is drawn again only when its props differ in value. Props are often worked out
 * afresh from a view, so comparing by identity, as `memo` in preact/compat does, would spare little.
 */
export function memo<Props extends object>(Draw: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => {
    const drawn = useRef<JSX.Element>();
    if (!drawn.current || !isEqual(drawn.current.props, props)) drawn.current = <Draw {...props} />;
    return drawn.current;
  };
}
