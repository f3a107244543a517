// `ledge export`: one page that plays a level in a browser.
#include "command.hpp"
#include "export_files.hpp"
#include "guard.hpp"
#include "player/shared/player.hpp"
#include "write_file.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <iostream>
#include <limits>
#include <new>

namespace ledge::app {
namespace {

struct ExportFlags {
    MapFlags map;
    std::string output;
};

std::string gzipped(std::string_view bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(9), &libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    std::string out(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
    out.resize(libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                        out.size()));
    return out;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string out;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            out += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return out;
}

std::string html_text(std::string_view text) {
    constexpr std::string_view special = "&<>\"'{";
    std::string out;
    for (const char c : printable(text)) {
        out += special.find(c) == std::string_view::npos ? std::string(1, c)
                                                         : fmt::format("&#{};", int{c});
    }
    return out;
}

void fill_in(std::string& page, std::string_view mark, const std::string& text) {
    page.replace(page.find(mark), mark.size(), text);
}

Exit export_page(const ExportFlags& flags) {
    const std::optional<Level> level = open_level(flags.map);
    if (!level) return Exit::bad_input;
    if (const auto refusal = guard_outputs({flags.output}, flags.map)) return fail(*refusal);
    const MemoryFiles parts = web::player_files();
    constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
    Result<std::string> page = parts.read("page.html", any_size);
    const Result<std::string> wasm = parts.read("player.wasm", any_size);
    if (!page || !wasm) {
        return fail({.message = "this build of ledge has no web player; run `./dev web` in "
                                "Ledge's source folder, which builds it with Emscripten"});
    }

    const Result<player::Player> player = player::Player::make(*level, *source_of(flags.map).files);
    if (!player) return fail(player.error());
    if (!report_warnings(player->warnings(), flags.map.strict)) return Exit::bad_input;
    const Result<Gathered> gathered = gather_files(flags.map);
    if (!gathered) return fail(gathered.error());
    if (!report_warnings(gathered->warnings, flags.map.strict)) return Exit::bad_input;

    fill_in(*page, "{{level}}", base64(gzipped(gathered->bundle.bytes())));
    fill_in(*page, "{{player}}", base64(gzipped(*wasm)));
    fill_in(*page, "{{title}}", html_text(level->map().name));
    if (const auto problem = write_file(flags.output, *page)) return fail(*problem);
    std::cerr << fmt::format("Wrote {}: {} {}, {} kB\n", printable(flags.output), gathered->maps,
                             gathered->maps == 1 ? "map" : "maps", (page->size() + 999) / 1000);
    return Exit::done;
}

} // namespace

Command export_command() {
    const auto flags = std::make_shared<ExportFlags>();
    return {
        "export", "Write one web page that plays a level, on phones too",
        with_map_options({map_argument(flags->map),
                          {"-o,--output", "FILE.html", "The page to write", &flags->output, true}},
                         flags->map),
        [flags] { return export_page(*flags); },
        "The page holds the player, the level, its art and the maps that it leads to."};
}

} // namespace ledge::app
