#include "game/atlas.hpp"

namespace ledge::detail {

Atlas::Atlas(Level first) : first_(std::move(first)) {}

const Level* Atlas::level(const MapAddress& address) {
    if (address == first_.address()) return &first_;
    const std::scoped_lock lock(loading_);
    auto found = others_.find(address);
    if (found == others_.end()) found = others_.emplace(address, first_.load_linked(address)).first;
    return found->second ? &*found->second : nullptr;
}

const AnyPaths& Atlas::paths(const LevelObject& chaser, const std::function<AnyPaths()>& make) {
    const std::scoped_lock lock(finding_);
    const auto found = paths_.find(&chaser);
    return found != paths_.end() ? found->second : paths_.emplace(&chaser, make()).first->second;
}

std::vector<Diagnostic> Atlas::errors() const {
    const std::scoped_lock lock(loading_);
    std::vector<Diagnostic> errors;
    for (const auto& [address, level] : others_)
        if (!level) errors.push_back(level.error());
    return errors;
}

} // namespace ledge::detail
