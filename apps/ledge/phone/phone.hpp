// `ledge play --phone`: serves a level's page, and makes it anew whenever its files are saved.
#pragma once

#include "../common.hpp"

namespace ledge::app {

/// `address` is as --address gives it. It returns only on an error.
Exit serve_to_phone(const MapFlags& flags, const std::string& address);

} // namespace ledge::app
