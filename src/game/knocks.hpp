// How the character is thrown back.
#pragma once

namespace ledge::detail {

/// For so many seconds, it can neither steer nor brake.
inline constexpr double stun_time = 0.2;
/// Of a side-view character, as a multiple of its run speed.
inline constexpr double recoil_speed = 1.5;

} // namespace ledge::detail
