#!/usr/bin/env bash
# Opens the desktop game on a display of its own, makes a move with the mouse, and closes it: once plainly, and once on a
# desktop that is scaled twofold.
#   tests/desktop/window.sh PROGRAM
set -euo pipefail
# shellcheck source=scripts/toolchain.sh
. "$(dirname "$0")/../../scripts/toolchain.sh"

if [[ ${1:-} != --on-display ]]; then
  [[ $# == 1 && -x $1 ]] || die "give the path of uncover-desktop."
  use_debian_programs xvfb-run=xvfb xauth=xauth xdotool=xdotool xprop=x11-utils
  # Left to itself the display resets each time xdotool leaves it, and turns the game away if it connects just then.
  exec xvfb-run --auto-servernum --server-args='-screen 0 2560x1920x24 -noreset' "$0" --on-display "$1"
fi

work=$(mktemp -d)
game=
clean_up() {
  if [[ -n $game ]]; then kill -KILL "$game" 2>/dev/null || true; fi
  rm -rf "$work"
}
trap clean_up EXIT

running() { kill -0 "$game" 2>/dev/null; }
closed() { ! running; }
window() { xdotool search --onlyvisible --name Uncover; }
titled() { [[ $(LC_ALL=C.UTF-8 xdotool getwindowname "$(window)" 2>/dev/null) == 'Beginner · Uncover' ]]; }
stored() { [[ -f $work/data-$scale/recent ]]; }

# Waits until the command $1 succeeds; $2 says what that means. The limit only ends a run that hangs.
await() {
  local deadline=$((SECONDS + 60))
  until "$1"; do
    ((SECONDS < deadline)) || die "gave up waiting for $2."
    running || "$1" || die "the game ended before $2."
    sleep 0.1
  done
}

# SDL unloads its video module before LeakSanitizer can name the little that it leaves behind.
echo 'leak:<unknown module>' >"$work/leaks"
for scale in 1 2; do
  xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER "Xft.dpi: $((96 * scale))"
  LSAN_OPTIONS=suppressions=$work/leaks:print_suppressions=0 SDL_VIDEODRIVER=x11 UNCOVER_DATA_DIR=$work/data-$scale \
    SDL_AUDIODRIVER=dummy "$2" '#/new/beginner' &
  game=$!

  await titled "a window called 'Beginner · Uncover'"
  size=$((1200 * scale))x$((860 * scale))
  [[ $(xdotool getwindowgeometry "$(window)") == *" $size" ]] || die "the window is not $size at a scale of $scale."
  if stored; then die "a game was stored before its first move."; fi
  xdotool mousemove --window "$(window)" $((600 * scale)) $((430 * scale)) click 1
  await stored "the move being stored"

  # SDL turns this signal into the event that closing the window gives.
  kill -TERM "$game"
  await closed "the game closing"
  status=0
  wait "$game" || status=$?
  game=
  ((status == 0)) || die "the game closed with status $status."
done
echo "The window opens, stores a move and closes, at both scales."
