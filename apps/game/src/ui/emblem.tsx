import type { ReactElement } from 'react';
import { emblemSprite } from '../art/emblems';
import { nameOf, type Profile } from '../storage/people';
import { Icon } from './pictures';
import './emblem.css';

/** A person's emblem in their colour, 11 pixels square at scale 1. */
export function Emblem({ colour, emblem, scale }: { colour: number; emblem: number; scale?: number }): ReactElement {
  return <Icon sprite={emblemSprite(colour, emblem)} scale={scale} />;
}

/** A person's emblem and name, side by side. */
export function NameTag({ profile }: { profile: Profile }): ReactElement {
  return (
    <span className="name-tag">
      <Emblem colour={profile.colour} emblem={profile.emblem} />
      <bdi>{nameOf(profile)}</bdi>
    </span>
  );
}
