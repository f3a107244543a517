// A picture that is decoded when it is first needed, on any thread.
#pragma once

#include <ledge/image/image.hpp>

#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace ledge::detail {

class LazyImage {
public:
    using Decode = std::function<std::shared_ptr<const Image>()>;

    explicit LazyImage(Decode decode) : decode_(std::move(decode)) {}
    explicit LazyImage(Image image) : image_(std::make_shared<const Image>(std::move(image))) {}

    /// Null if it cannot be decoded.
    [[nodiscard]] const std::shared_ptr<const Image>& get() const {
        if (decode_) std::call_once(decoded_, [this] { image_ = decode_(); });
        return image_;
    }

private:
    Decode decode_;
    mutable std::once_flag decoded_;
    mutable std::shared_ptr<const Image> image_;
};

} // namespace ledge::detail
