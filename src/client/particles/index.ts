export { mixColours, type ParticleStyle, Particles, type Spread } from './particles.ts';
export { ParticleShape, type ParticleSheet, paintParticleSheet } from './shapes.ts';
