// Loading levels, from the disk or from memory.
#include "c/levels/held_level.hpp"

#include <set>

namespace ledge::c {
namespace {

struct HeldFiles final : Owned {
    static constexpr Type handle_type = Type::files;
    HeldFiles() : Owned(handle_type) {}

    std::shared_ptr<MemoryFiles> files = std::make_shared<MemoryFiles>();
};

/// Notes what is asked for in vain.
class WantedFiles final : public FileReader {
public:
    explicit WantedFiles(const MemoryFiles& files) : files_(&files) {}

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override {
        Result<std::string> bytes = files_->read(path, max_bytes);
        if (!bytes && path.find('\n') == std::string::npos) wanted_.insert(path);
        return bytes;
    }
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return files_->list(folder);
    }

    [[nodiscard]] std::string lines() const {
        std::string text;
        for (const std::string& path : wanted_) text += path + "\n";
        return text;
    }

private:
    const MemoryFiles* files_;
    mutable std::set<std::string> wanted_;
};

LevelOptions level_options(const FileReader* files, const char* name, const char* settings) {
    // A later version's names must not change what a program that was written for this one gets.
    LevelOptions options{
        .load = {.files = files}, .level = &need(name, "name"), .settings = {.version = 2}};
    for (std::string_view rest = &need(settings, "settings"); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (!line.empty()) options.set.emplace_back(line);
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return options;
}

void load_all_linked(const Level& first) {
    std::set<MapAddress> seen{first.address()};
    for (std::vector<Level> waiting{first}; !waiting.empty() && seen.size() <= LoadLimits{}.maps;) {
        const Level level = std::move(waiting.back());
        waiting.pop_back();
        for (const MapAddress& address : level.linked_maps()) {
            if (!seen.insert(address).second) continue;
            if (Result<Level> next = level.load_linked(address))
                waiting.push_back(*std::move(next));
        }
    }
}

} // namespace
} // namespace ledge::c

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_files_create(ledge_context* context, ledge_files* files) {
    return guarded(context, [&] {
        ledge_files& out = need(files, "files");
        out = {context->add(std::make_unique<HeldFiles>())};
    });
}

ledge_status ledge_files_destroy(ledge_context* context, ledge_files files) {
    return guarded(context, [&] { context->destroy<HeldFiles>(files.bits); });
}

ledge_status ledge_files_add(ledge_context* context, ledge_files files, const char* path,
                             const uint8_t* bytes, uint32_t count) {
    return guarded(context, [&] {
        context->get<HeldFiles>(files.bits)
            .files->add(&need(path, "path"), std::string(bytes_of(bytes, count)));
    });
}

ledge_status ledge_files_wanted(ledge_context* context, ledge_files files, const char* path,
                                const char* name, const char* settings, char* text,
                                uint32_t capacity, uint32_t* count) {
    return guarded(context, [&] {
        const WantedFiles reader(*context->get<HeldFiles>(files.bits).files);
        if (const Result<Level> level =
                load_level(&need(path, "path"), level_options(&reader, name, settings)))
            load_all_linked(*level);
        give_text(reader.lines(), text, capacity, count);
    });
}

ledge_status ledge_level_load(ledge_context* context, ledge_files files, const char* path,
                              const char* name, const char* settings, ledge_world* level) {
    return guarded(context, [&] {
        ledge_world& out = need(level, "level");
        const std::shared_ptr<MemoryFiles> memory =
            files.bits == 0 ? nullptr : context->get<HeldFiles>(files.bits).files;
        const LevelOptions options = level_options(memory.get(), name, settings);
        Level first = take(load_level(&need(path, "path"), options), LEDGE_BAD_DATA);
        const auto source =
            std::make_shared<LevelSource>(LevelSource{memory, path, options, std::move(first)});
        out = {context->add(std::make_unique<HeldLevel>(context->new_owner(), source))};
    });
}
