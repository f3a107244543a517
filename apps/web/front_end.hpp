// What the page's scripts call. It is plain C++, so that the native linter reads it too.
// A pointer that is returned lasts until the next call.
#pragma once

#include <cstddef>

extern "C" {

/// Room for the bytes that `ledge_open`, `ledge_resume` or `ledge_run` is to read.
char* ledge_input(std::size_t size);

/// Starts the level of a Bundle. The rest may be called only once this has returned true.
bool ledge_open();

/// Why the last `ledge_open` or `ledge_run` failed, or how a replay differed. Else it is empty.
const char* ledge_message();

/// The table of keys and gamepad buttons, as JSON.
const char* ledge_controls();

/// As player::Screen.
void ledge_resize(int width, int height, bool handheld, double density, double left, double top,
                  double right, double bottom);
/// A player::Device.
void ledge_use(int device);
void ledge_restart(bool from_first_level);
void ledge_switch_overlay();

/// As player::progress_of. `ledge_progress_size` then gives its length.
const char* ledge_progress();
std::size_t ledge_progress_size();
/// Goes on from the progress that is the input. Returns a player::Resumed.
int ledge_resume(bool place_only);

/// Lets time pass. Call `ledge_tick` as many times as it returns.
int ledge_advance(double seconds);

/// A finger for the next tick, from (0, 0) to (1, 1) across the window.
void ledge_point(double x, double y);

/// From the lowest bit, `buttons` has left, right, up, down, jump and dash.
void ledge_tick(unsigned buttons, double stick_x, double stick_y);

/// What to draw, as page/painter.js reads it.
const double* ledge_frame();

/// The words and the buttons over that frame, as JSON.
const char* ledge_hud();

/// The game that is being played, as JSON.
const char* ledge_state();

/// Plays a script or a replay in a game of its own, and gives that as JSON. Null on an error.
const char* ledge_run();
}
