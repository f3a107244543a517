#include "phone.hpp"

#include "../page.hpp"
#include "network.hpp"
#include "player/tools/watched_files.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <qrcodegen.hpp>

#include <atomic>
#include <chrono>
#include <iostream>
#include <mutex>
#include <random>
#include <thread>

namespace ledge::app {
namespace {

/// Two rows to a line, in black on white whatever the terminal's own colours.
std::string qr_text(const std::string& link) {
    const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
    constexpr int border = 4;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    std::string text;
    for (int y = -border; y < code.getSize() + border; y += 2) {
        text += "\x1b[30;107m";
        for (int x = -border; x < code.getSize() + border; ++x)
            text += blocks[(code.getModule(x, y) ? 1U : 0U) + (code.getModule(x, y + 1) ? 2U : 0U)];
        text += "\x1b[0m\n";
    }
    return text;
}

/// Neither a neighbour on the network nor a web site that this computer visits can guess it.
std::string secret_path() {
    std::random_device chance;
    return fmt::format("/{:08x}{:08x}", chance(), chance());
}

/// The last page that could be made. The server's threads read it.
class LivePage {
public:
    /// False, with the reason printed, if the level cannot be played.
    bool make(const MapFlags& flags, const FileReader& files) {
        std::optional<std::string> page = try_page(flags, files, version_ + 1);
        const std::scoped_lock lock(mutex_);
        is_broken_ = !page;
        if (!page) return false;
        page_ = std::make_shared<const std::string>(*std::move(page));
        ++version_;
        return true;
    }

    void answer(httplib::Response& response) const {
        const std::scoped_lock lock(mutex_);
        response.set_header("Cache-Control", "no-store");
        response.set_header("Ledge-Version", std::to_string(version_));
        if (is_broken_) response.set_header("Ledge-Broken", "1");
        // Given as a body, it would be compressed again on every request.
        response.set_content_provider(
            page_->size(), "text/html; charset=utf-8",
            [page = page_](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                return offset < page->size() &&
                       sink.write(&(*page)[offset], std::min(length, page->size() - offset));
            });
    }

private:
    static std::optional<std::string> try_page(const MapFlags& flags, const FileReader& files,
                                               int version) {
        const Result<Gathered> gathered = gather_files(flags, &files);
        const Result<std::string> page =
            gathered ? page_of(gathered->bundle, gathered->name,
                               fmt::format(R"({}<meta name="ledge-live" content="{}">)", no_icon,
                                           version))
                     : gathered.error();
        if (!page) {
            fail(page.error());
            return std::nullopt;
        }
        if (!open_level(flags) || !report_warnings(gathered->warnings, flags.strict))
            return std::nullopt;
        return *page;
    }

    mutable std::mutex mutex_;
    std::shared_ptr<const std::string> page_;
    int version_ = 0;
    bool is_broken_ = false;
};

/// The port that it has, or a negative number.
int bind_server(httplib::Server& server, const Endpoint& endpoint) {
    // By default the library shares its port with whatever else asks for it.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    if (endpoint.port == 0) return server.bind_to_any_port(endpoint.host);
    return server.bind_to_port(endpoint.host, endpoint.port) ? endpoint.port : -1;
}

} // namespace

Exit serve_to_phone(const MapFlags& flags, const std::string& address) {
    Result<Endpoint> endpoint = read_endpoint(address);
    if (!endpoint) return fail(endpoint.error());
    player::WatchedFiles files(*source_of(flags).files);
    LivePage page;
    if (!page.make(flags, files)) return Exit::bad_input;
    if (endpoint->host.empty()) {
        const Result<std::string> host = home_host(own_addresses());
        if (!host) return fail(host.error());
        endpoint->host = *host;
    }

    const std::string path = secret_path();
    httplib::Server server;
    server.set_payload_max_length(0);
    // A kept connection would hold one of its few threads.
    server.set_keep_alive_max_count(1);
    server.set_pre_routing_handler(
        [&](const httplib::Request& request, httplib::Response& response) {
            const bool reads = request.method == "GET" || request.method == "HEAD";
            // Browsers ask for no ranges of a page.
            response.status = reads && request.path == path && request.ranges.empty() ? 200 : 404;
            if (response.status == 200) page.answer(response);
            return httplib::Server::HandlerResponse::Handled;
        });
    const int port = bind_server(server, *endpoint);
    if (port < 0) {
        return fail({.message = fmt::format("cannot serve at {}:{}: that is not this computer's "
                                            "address, or the port is taken",
                                            endpoint->host, endpoint->port)});
    }
    const std::string link = fmt::format("http://{}:{}{}", endpoint->host, port, path);
    std::cout << qr_text(link) << "Scan that with a phone on the same network, or open\n"
              << link << '\n'
              << who_can_see(endpoint->host) << " Nothing else is served.\n"
              << "The phone reloads whenever the map is saved. Ctrl+C stops.\n"
              << std::flush;

    std::atomic<bool> is_serving = true;
    std::thread serving([&] {
        server.listen_after_bind();
        is_serving = false;
    });
    while (is_serving) {
        std::this_thread::sleep_for(std::chrono::milliseconds(150));
        if (files.poll() && page.make(flags, files)) std::cout << "Reloaded\n" << std::flush;
    }
    serving.join();
    return fail({.message = "the network has gone, so the page is no longer served"});
}

} // namespace ledge::app
