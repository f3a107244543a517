#include "page.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <limits>
#include <new>

namespace ledge::app {
namespace {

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

} // namespace

void fill_in(std::string& text, std::string_view mark, const std::string& filling) {
    text.replace(text.find(mark), mark.size(), filling);
}

Result<std::string> player_file(const std::string& name) {
    Result<std::string> bytes =
        web::player_files().read(name, std::numeric_limits<std::size_t>::max());
    if (bytes) return bytes;
    return Diagnostic{.message = "this build of ledge has no web player; run `./dev web` in "
                                 "Ledge's source folder, which builds it with Emscripten"};
}

Result<std::string> page_of(const web::Bundle& bundle, std::string_view title,
                            const std::string& head) {
    Result<std::string> page = player_file("page.html");
    const Result<std::string> wasm = player_file("player.wasm");
    if (!page || !wasm) return page ? wasm : page;
    fill_in(*page, "{{level}}", base64(gzipped(bundle.bytes())));
    fill_in(*page, "{{player}}", base64(gzipped(*wasm)));
    fill_in(*page, "{{head}}", head);
    fill_in(*page, "{{title}}", html_text(title));
    return page;
}

} // namespace ledge::app
