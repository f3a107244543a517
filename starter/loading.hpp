// Ledge returns errors as values. This game turns them into exceptions, and prints them in main.
#pragma once

#include <ledge/image/image.hpp>
#include <ledge/map/load.hpp>

#include <stdexcept>
#include <string>
#include <utility>

template <class T>
[[nodiscard]] T checked(ledge::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().text());
    return *std::move(result);
}

[[nodiscard]] inline ledge::Image load_image(const std::string& path) {
    const std::string bytes =
        checked(ledge::DiskFiles{}.read(path, ledge::LoadLimits{}.file_bytes));
    ledge::Result<ledge::Image> image = ledge::decode_image(bytes);
    if (!image) throw std::runtime_error(path + ": " + image.error().message);
    return *std::move(image);
}
