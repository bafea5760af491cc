#pragma once

namespace uncover::app {

struct InputOptions {
  bool left_click_chords = true;
  int long_press_ms = 300;
  /// A tap or a left click flags, and a long press digs.
  bool flag_mode = false;
  /// A long press is felt.
  bool haptics = false;
};

}  // namespace uncover::app
