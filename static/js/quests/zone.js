/** The player's own day: the server learns this device's time zone from a cookie. */

const A_YEAR = 365 * 24 * 60 * 60;

export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Says whether that is news to the server. With cookies refused, it never is. */
export function tellZone() {
  const isTold = () => document.cookie.split("; ").includes(`time_zone=${zone}`);
  const wasTold = isTold();
  document.cookie = `time_zone=${zone}; path=/; max-age=${A_YEAR}; samesite=lax`;
  return isTold() && !wasTold;
}
