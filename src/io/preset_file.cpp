#include "gambol/preset_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "gambol/wording.hpp"
#include "io/file.hpp"
#include "io/toml.hpp"
#include "presets/preset_keys.hpp"
#include "properties/text.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;

// A preset that sets every property of the largest moveset is under 100 kB, and real chains are a few long.
constexpr std::size_t largest_preset = megabyte;
constexpr std::size_t longest_chain = 256;
// A message shows this many files at each end of a long chain.
constexpr std::size_t shown_links = 4;

struct PresetFile {
    fs::path path;
    toml::table document;
};

/// A preset and those that it extends, the furthest last.
struct Chain {
    std::deque<PresetFile> files;  ///< Never copies a table, which would forget its lines.
    Moveset base;
};

bool is_built_in(const fs::path& name) {
    return std::ranges::count(built_in_presets(), lower_case(name.string())) > 0;
}

/// "a.toml -> b.toml -> a.toml".
std::string links_of(const Chain& chain, const fs::path& next) {
    std::vector<std::string> links;
    for (const PresetFile& file : chain.files) links.push_back(file.path.string());
    links.push_back(next.string());
    if (links.size() > 2 * shown_links + 1) {
        links.insert(links.erase(links.begin() + shown_links, links.end() - shown_links), "...");
    }
    return fmt::format("{}", fmt::join(links, " -> "));
}

/// The text of the next file of a chain. `name` is as it was written, and `path` is where that leads.
Result<std::string> read_link(const Chain& chain, const fs::path& name, const fs::path& path) {
    std::error_code unknown;
    const auto is_same = [&](const PresetFile& file) { return fs::equivalent(file.path, path, unknown); };
    if (std::ranges::any_of(chain.files, is_same)) {
        return Error{fmt::format("the presets extend each other in a cycle, {}; expected a chain that ends",
                                 links_of(chain, path))};
    }
    if (chain.files.size() == longest_chain) {
        return Error{fmt::format("the chain {} is too deep; the limit is {} files", links_of(chain, path),
                                 longest_chain)};
    }
    if (name.empty() || (name == name.stem() && !fs::is_regular_file(path, unknown))) {
        const auto names = built_in_presets();
        return Error{unknown_name("preset", name.string(), {names.begin(), names.end()}) +
                     " (or give the path of a preset file)"};
    }
    return read_text(path, largest_preset);
}

Status read_chain(fs::path name, Chain& chain) {
    const toml::node* extends = nullptr;
    while (!is_built_in(name)) {
        const fs::path path =
            extends != nullptr ? path_from(chain.files.back().path.parent_path(), name.string()) : name;
        const Result<std::string> text = read_link(chain, name, path);
        if (!text)
            return extends != nullptr ? error_at(*extends, "extends: " + text.error().message) : text.error();
        Result<toml::table> document = parse_toml(*text, path.string());
        if (!document) return document.error();

        extends = chain.files.emplace_back(PresetFile{path, *std::move(document)}).document.get("extends");
        if (extends == nullptr) return {};
        if (!extends->is_string()) {
            return error_at(*extends, "extends: expected one built-in preset's name or one path, in quotes");
        }
        name = extends->as_string()->get();
    }
    const Result<Moveset> base = preset(lower_case(name.string()));
    if (!base) return base.error();
    chain.base = *base;
    return {};
}

/// Every value is read from text, so that a number, a boolean and their quoted forms cannot disagree.
Result<std::string> text_of(const toml::node& value, std::string_view key) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* flag = value.as_boolean()) return fmt::to_string(flag->get());
    if (const auto* whole = value.as_integer()) return fmt::to_string(whole->get());
    if (const auto* number = value.as_floating_point()) return fmt::to_string(number->get());
    return Error{fmt::format("{}: expected one value: a number, true, false, or text such as \"20 m/s^2\"",
                             in_quotes(key))};
}

Status set_property(Moveset& moveset, std::string_view module, const TomlEntry& entry) {
    const std::string property = fmt::format("{}.{}", module, entry.key);
    if (!moveset.get(property) && std::ranges::count(top_level_keys(), entry.key) > 0) {
        return Error{
            fmt::format("'{}' is not a property of {}; move it above the first [module]", entry.key, module)};
    }
    const Result<std::string> text = text_of(*entry.value, property);
    return text ? moveset.set(property, *text) : text.error();
}

Status set_scale(Moveset& moveset, const TomlEntry& entry) {
    const Result<std::string> text = text_of(*entry.value, entry.key);
    return text ? set_scale_key(moveset, entry.key, *text) : text.error();
}

/// Applies the files of a chain in turn, and keeps track of the place that left the list unable to work.
class Assembly {
public:
    Assembly(const Moveset& base, std::span<const Module> own, std::string name)
        : moveset_(base), own_(own), name_(std::move(name)) {
        note(name_);
    }

    Status apply(const toml::table& document) {
        if (const toml::node* names = document.get("remove")) {
            if (Status status = remove(*names); !status) return status;
        }
        for (const TomlEntry& entry : entries_of(document)) {
            if (Status status = apply(entry); !status) return status;
        }
        return {};
    }

    Result<Moveset> finish(const PresetEdit& edit) {
        if (const Status status = edit ? edit(moveset_) : Status(); !status) return status.error();
        note(name_);
        const Status status = moveset_.check();
        if (status) return moveset_;
        return error_in(blamed_, status.error().message);
    }

private:
    Status remove(const toml::node& names) {
        if (const auto* name = names.as_string()) {
            const Status status = moveset_.remove(lower_case(name->get()));
            if (!status) return error_at(names, "remove: " + status.error().message);
            note(place_of(names));
            return {};
        }
        if (!names.is_array()) return error_at(names, "remove: expected modules' names, such as [\"jump\"]");
        for (const toml::node& name : *names.as_array()) {
            if (Status status = remove(name); !status) return status;
        }
        return {};
    }

    Status apply(const TomlEntry& entry) {
        if (entry.key == "format" || entry.key == "extends" || entry.key == "remove") return {};
        if (is_scale_key(entry.key)) {
            const Status status = set_scale(moveset_, entry);
            return status ? status : error_at(*entry.value, status.error().message);
        }
        const Result<Module> module = find_module(entry.key, own_);
        if (const toml::table* table = entry.value->as_table()) {
            return module ? add(*module, *table) : error_at(*table, module.error().message);
        }
        if (module)
            return error_at(*entry.value,
                            fmt::format("{0} is a module; expected the table [{0}]", entry.key));
        return error_at(*entry.value, unknown_name("key", entry.key, top_level_keys()) +
                                          " (a property goes below its [module])");
    }

    Status add(const Module& module, const toml::table& table) {
        if (const Status status = moveset_.add(module); !status)
            return error_at(table, status.error().message);
        for (const TomlEntry& entry : entries_of(table)) {
            const Status status = set_property(moveset_, module->name, entry);
            if (!status) return error_at(*entry.value, status.error().message);
        }
        note(place_of(table));
        return {};
    }

    /// Blames `place` if the list has a new fault. The first clause of a message tells one from another.
    void note(const std::string& place) {
        const Status status = moveset_.check();
        const std::string message = status ? "" : status.error().message;
        std::string fault = message.substr(0, message.find_first_of(",;"));
        if (fault != fault_) blamed_ = place;
        fault_ = std::move(fault);
    }

    Moveset moveset_;
    std::span<const Module> own_;
    std::string name_, fault_, blamed_;
};

}  // namespace

Result<Moveset> load_preset(const fs::path& name_or_path, std::span<const Module> own,
                            const PresetEdit& edit, std::vector<fs::path>* /*files*/) {
    Chain chain;
    if (const Status status = read_chain(name_or_path, chain); !status) return status.error();
    Assembly assembly(chain.base, own, name_or_path.string());
    for (; !chain.files.empty(); chain.files.pop_back()) {
        if (const Status status = assembly.apply(chain.files.back().document); !status) return status.error();
    }
    return assembly.finish(edit);
}

}  // namespace gambol
