/**
 * How far a ray with a unit direction goes to the capsule round the segment from a to b: `Infinity` if it
 * misses, and 0 if it starts inside. With a equal to b, the capsule is a sphere.
 */
export function rayToCapsule(
  x: number,
  y: number,
  z: number,
  dx: number,
  dy: number,
  dz: number,
  ax: number,
  ay: number,
  az: number,
  bx: number,
  by: number,
  bz: number,
  radius: number,
): number {
  const ends = Math.min(
    rayToBall(x - ax, y - ay, z - az, dx, dy, dz, radius),
    rayToBall(x - bx, y - by, z - bz, dx, dy, dz, radius),
  );
  const axisX = bx - ax;
  const axisY = by - ay;
  const axisZ = bz - az;
  const square = axisX * axisX + axisY * axisY + axisZ * axisZ;
  if (square === 0) return ends;

  // Without their parts along the axis, the ray and the capsule's side are a ray and a ball.
  const start = ((x - ax) * axisX + (y - ay) * axisY + (z - az) * axisZ) / square;
  const rate = (dx * axisX + dy * axisY + dz * axisZ) / square;
  const side = rayToBall(
    x - ax - axisX * start,
    y - ay - axisY * start,
    z - az - axisZ * start,
    dx - axisX * rate,
    dy - axisY * rate,
    dz - axisZ * rate,
    radius,
  );
  const fraction = start + rate * side;
  return fraction >= 0 && fraction <= 1 ? Math.min(side, ends) : ends;
}

/** The ball is at the origin, and the direction may have any length. */
function rayToBall(
  x: number,
  y: number,
  z: number,
  dx: number,
  dy: number,
  dz: number,
  radius: number,
): number {
  const outside = x * x + y * y + z * z - radius * radius;
  if (outside <= 0) return 0;
  const approach = -(x * dx + y * dy + z * dz);
  const discriminant = approach * approach - (dx * dx + dy * dy + dz * dz) * outside;
  return approach > 0 && discriminant >= 0 ? outside / (approach + Math.sqrt(discriminant)) : Infinity;
}
