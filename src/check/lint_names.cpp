// Names that are one slip of the finger away from a role, and classes that are no role at all.
#include "check/problems.hpp"
#include "level/facts/marks.hpp"
#include "level/facts/names.hpp"
#include "map/text.hpp"

#include <algorithm>
#include <set>

namespace ledge {
namespace detail {
namespace {

/// Words that are meant as they stand.
constexpr std::string_view other_words =
    " string sprint sprig sprung spine spice spire spite spoke spiked scope slop star stark smart "
    "stat played prayer postal partial flat slide soil floor flood flour ladle lander larder maria "
    "marion macro grounded wall finished goals blocker collided hazy trip tramp coil "
    "level leaver waiter wafer crater create grate craze crane swatch stitch crumple dor ";

bool is_swap(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    return at + 1 < a.size() && a[at] == b[at + 1] && a[at + 1] == b[at] &&
           a.substr(at + 2) == b.substr(at + 2);
}

std::string without_doubles(std::string word) {
    word.erase(std::ranges::unique(word).begin(), word.end());
    return word;
}

bool is_slip(const std::string& typed, const std::string& meant) {
    if (typed.size() > meant.size() + 2 || typed.size() < 3 || meant.size() < 4) return false;
    if (is_swap(typed, meant)) return true;
    // Most words of four letters are one letter away from another.
    if (meant.size() == 4) return without_doubles(typed) == without_doubles(meant);
    return typed[0] == meant[0] && edit_distance(typed, meant) <= (meant.size() >= 10 ? 2 : 1);
}

class Speller {
public:
    explicit Speller(Problems& problems)
        : problems_(problems), rules_(rules_in_use(problems.level.settings())) {
        for (const Rule& rule : rules_) {
            for (const std::string* word :
                 {&rule.name, &rule.layer, &rule.class_name, &rule.property})
                known_.insert(plain_name(*word));
            if (rule.role != Role::none && !rule.name.empty())
                spellings_.emplace_back(plain_name(rule.name), &rule);
        }
    }

    void check(const Sample& sample, std::string_view kind, const std::string& name) {
        const std::string typed = plain_name(name);
        // "portal2" is one of several, and no slip.
        if (typed.empty() || is_digit(typed.back()) || known_.contains(typed)) return;
        known_.insert(typed);
        if (other_words.find(' ' + typed + ' ') != std::string_view::npos) return;
        const auto meant = std::ranges::find_if(
            spellings_, [&](const auto& spelling) { return is_slip(typed, spelling.first); });
        if (meant == spellings_.end()) return;
        problems_.add("misspelled_role", Severity::warning, sample.origin,
                      {sample.box.x, sample.box.y},
                      "has the " + std::string(kind) + " " + quote(name) +
                          ", which is no role; did you mean " + quote(meant->second->name) + "?");
    }

    void check(const Sample& sample, const Properties& properties) {
        for (const Property& property : properties) {
            if (property.text.empty() || property.text == "true" || property.text == "1")
                check(sample, "property", property.name);
        }
    }

    void check(const Sample& sample) {
        const Origin& origin = sample.origin;
        if (const MapObject* object = origin.object) {
            check(sample, "class", object->class_name);
            if (object->class_name.empty()) check(sample, "name", object->name);
            check(sample, object->properties);
        }
        if (const TileInfo* tile = origin.tile.tile) {
            check(sample, "class", tile->class_name);
            check(sample, tile->properties);
            for (const std::string& tag : tile->tags) check(sample, "tag", tag);
        }
        for (const IntGridValue& value : origin.layer->int_values) {
            if (value.value == origin.int_value) check(sample, "name", value.name);
        }
        check(sample, "layer name", origin.layer->name);
        check(sample, "layer class", origin.layer->class_name);
        check(sample, origin.layer->properties);
    }

private:
    Problems& problems_;
    std::vector<Rule> rules_;
    std::set<std::string> known_; // Or already checked.
    std::vector<std::pair<std::string, const Rule*>> spellings_;
};

/// The names and numbers by which portals and lifts refer to other objects.
std::set<std::string> references_in(const Level& level) {
    std::set<std::string> references;
    for (const LevelObject& object : level.objects()) {
        if ((object.layers & (layer_of(Role::portal) | layer_of(Role::moving_platform))) == 0)
            continue;
        for (const std::string_view name : {"target", "destination", "path"}) {
            const Property* property = Origin{object.layer, object.object}.property(name);
            if (property && !property->text.empty()) references.insert(property->text);
        }
    }
    return references;
}

} // namespace

void lint_names(Problems& problems, std::span<const Sample> samples) {
    Speller speller(problems);
    for (const Sample& sample : samples) speller.check(sample);
}

} // namespace detail

std::vector<IgnoredClass> ignored_classes(const Level& level) {
    const std::set<std::string> references = detail::references_in(level);
    std::map<std::string, std::size_t> counts;
    for (const LevelObject& placed : level.objects()) {
        const MapObject& object = *placed.object;
        const std::string& name = object.class_name.empty() ? object.name : object.class_name;
        const bool is_used = placed.layers != 0 || &placed == level.spawn_marker() ||
                             references.contains(object.name) || references.contains(object.iid) ||
                             references.contains(std::to_string(object.id));
        if (!is_used && !name.empty()) ++counts[name];
    }
    std::vector<IgnoredClass> classes;
    classes.reserve(counts.size());
    for (const auto& [name, count] : counts) classes.push_back({name, count});
    return classes;
}

} // namespace ledge
