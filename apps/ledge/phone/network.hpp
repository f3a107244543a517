// Where the page is served, and who can reach it there.
#pragma once

#include <ledge/base/result.hpp>

#include <span>
#include <string>
#include <vector>

namespace ledge::app {

/// One of this computer's.
struct NetworkAddress {
    std::string device; ///< "wlan0".
    std::string host;   ///< IPv4, with dots.
};

/// Those that are up, but for loopback.
[[nodiscard]] std::vector<NetworkAddress> own_addresses();

/// The one that a phone most likely shares. It is never one that the internet can reach.
[[nodiscard]] Result<std::string> home_host(std::span<const NetworkAddress> addresses);

struct Endpoint {
    std::string host; ///< Empty if none was given.
    int port = 0;     ///< 0 for any that is free.
};

/// From "HOST", "HOST:PORT", ":PORT" or nothing.
[[nodiscard]] Result<Endpoint> read_endpoint(const std::string& text);

/// A sentence.
[[nodiscard]] std::string who_can_see(const std::string& host);

} // namespace ledge::app
