import badge from './badge.svg?no-inline';

export const picture = Object.assign(new Image(), { src: badge });
