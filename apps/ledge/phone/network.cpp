#include "network.hpp"

#include "map/text.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace ledge::app {
namespace {

std::optional<std::uint32_t> ipv4_of(const std::string& host) {
    in_addr address{};
    if (inet_pton(AF_INET, host.c_str(), &address) != 1) return std::nullopt;
    return ntohl(address.s_addr);
}

bool is_private(const std::string& host) {
    const std::uint32_t bits = ipv4_of(host).value_or(0);
    return bits >> 24U == 10 || bits >> 20U == 0xAC1 || bits >> 16U == 0xC0A8;
}

/// Containers, virtual machines and VPNs have private addresses too.
bool is_virtual(std::string_view device) {
    constexpr std::array starts{"br-",    "bridge", "docker", "lxc",  "lxd",
                                "podman", "tap",    "tun",    "utun", "vbox",
                                "veth",   "virbr",  "vmnet",  "wg",   "zt"};
    return std::ranges::any_of(starts,
                               [&](const char* start) { return device.starts_with(start); });
}

} // namespace

std::vector<NetworkAddress> own_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);
    std::vector<NetworkAddress> all;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        const bool is_usable = (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!is_usable || one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> host{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr,
                  host.data(), host.size());
        all.push_back({one->ifa_name, host.data()});
    }
    return all;
}

Result<std::string> home_host(std::span<const NetworkAddress> addresses) {
    for (const NetworkAddress& address : addresses) {
        if (is_private(address.host) && !is_virtual(address.device)) return address.host;
    }
    return Diagnostic{.message = "this computer is on no local network; join the phone's Wi-Fi, "
                                 "or say where to serve with --address"};
}

Result<Endpoint> read_endpoint(const std::string& text) {
    const std::size_t colon = text.find(':');
    const std::string host = text.substr(0, colon);
    const double port =
        colon == std::string::npos ? 0 : detail::parse_number(text.substr(colon + 1)).value_or(-1);
    // 0.0.0.0 would be every network, and no address to give the phone.
    if ((!host.empty() && ipv4_of(host).value_or(0) == 0) || port < 0 || port > 65'535 ||
        port != std::floor(port)) {
        return Diagnostic{.message = "--address must be one of this computer's IPv4 addresses, a "
                                     "port or both, as in 192.168.1.20:8000 or :8000, not " +
                                     detail::quote(text)};
    }
    return Endpoint{host, static_cast<int>(port)};
}

std::string who_can_see(const std::string& host) {
    if (host.starts_with("127.")) return "Only programs on this computer can reach it.";
    return std::string(is_private(host) ? "Anyone on this local network"
                                        : "Anyone on the internet") +
           " who has that link can play the level and take its maps and art. It is not encrypted.";
}

} // namespace ledge::app
