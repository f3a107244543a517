#include "level/projects.hpp"

#include "map/project_names.hpp"
#include "map/text.hpp"

namespace ledge::detail {

IndexedProject::IndexedProject(Project project) : project_(std::move(project)) {
    for (std::size_t i = 0; i < project_.maps.size(); ++i) {
        for (const std::string& name : names_of(project_.maps[i])) {
            if (name.empty()) continue;
            exact_.try_emplace(name, i);
            folded_.try_emplace(fold_case(name), i);
        }
    }
}

std::optional<std::size_t> IndexedProject::find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = folded_.find(fold_case(name));
    return found != folded_.end() ? std::optional(found->second) : std::nullopt;
}

MapAddress IndexedProject::address_of(std::size_t index) const {
    const ProjectMap& map = project_.maps[index];
    if (project_.maps.size() == 1 && map.file == project_.file) return {project_.file, {}};
    for (const std::string* name : {&map.name, &map.iid, &map.file}) {
        if (find(*name) == index) return {project_.file, *name};
    }
    return {project_.file, map.name};
}

Result<Map> IndexedProject::load(std::size_t index, const LoadOptions& options) const {
    const std::scoped_lock lock(reading_);
    return load_map(project_, index, options);
}

Sibling IndexedProject::sibling(std::size_t index, const std::function<Sibling()>& read) const {
    const std::scoped_lock lock(consulting_);
    const auto known = siblings_.find(index);
    return known != siblings_.end() ? known->second : siblings_[index] = read();
}

Result<std::shared_ptr<const IndexedProject>> Projects::open(const std::string& path,
                                                             const LoadOptions& options) {
    const std::scoped_lock lock(opening_);
    if (const auto found = known_.find(normal_path(path)); found != known_.end())
        return found->second;
    Result<Project> project = load_project(path, options);
    if (!project) return project.error();
    auto indexed = std::make_shared<const IndexedProject>(*std::move(project));
    if (indexed->project().maps.size() > 1) known_.emplace(normal_path(path), indexed);
    return indexed;
}

} // namespace ledge::detail
