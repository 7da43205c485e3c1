#include "gambol/preset_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "gambol/wording.hpp"
#include "io/file.hpp"
#include "io/preset_table.hpp"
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
    std::vector<fs::path> tried;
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
    if (!chain.files.empty() && fs::is_other(path, unknown)) return not_a_plain_file(path);
    return read_text(path, largest_preset);
}

/// Null if the file extends nothing.
Result<const toml::value<std::string>*> extends_of(const toml::table& document) {
    const toml::node* extends = document.get("extends");
    if (extends == nullptr || extends->is_string()) return document.get_as<std::string>("extends");
    return error_at(*extends, "extends: expected one built-in preset's name or one path, in quotes");
}

Status read_chain(fs::path name, Chain& chain) {
    const toml::node* extends = nullptr;
    while (!is_built_in(name)) {
        const fs::path path =
            extends != nullptr ? path_from(chain.files.back().path.parent_path(), utf8_of(name)) : name;
        chain.tried.push_back(path);
        const Result<std::string> text = read_link(chain, name, path);
        if (!text)
            return extends != nullptr ? error_at(*extends, "extends: " + text.error().message) : text.error();
        Result<toml::table> document = parse_toml(*text, path.string());
        if (!document) return document.error();

        const auto next =
            extends_of(chain.files.emplace_back(PresetFile{path, *std::move(document)}).document);
        if (!next) return next.error();
        if (*next == nullptr) return {};
        extends = *next;
        name = path_from({}, (*next)->get());
    }
    const Result<Moveset> base = preset(lower_case(name.string()));
    if (!base) return base.error();
    chain.base = *base;
    return {};
}

Result<Assembly> assemble(const fs::path& name_or_path, std::span<const Module> own, Chain& chain) {
    if (const Status status = read_chain(name_or_path, chain); !status) return status.error();
    Assembly assembly(chain.base, own, name_or_path.string());
    for (; !chain.files.empty(); chain.files.pop_back()) {
        if (const Status status = assembly.apply(chain.files.back().document); !status) return status.error();
    }
    return assembly;
}

/// `base`, or what `path` extends if saving there would make a cycle.
Result<fs::path> base_for(const fs::path& base, const fs::path& path) {
    Chain chain;
    // A fault in the chain is reported when it is assembled.
    if (!base.empty()) read_chain(base, chain);
    std::error_code unknown;
    for (const fs::path& file : chain.tried) {
        if (fs::equivalent(file, path, unknown)) return preset_base(file);
    }
    return base;
}

/// How a file at `path` names `base`.
std::string name_from(const fs::path& path, const fs::path& base) {
    if (is_built_in(base)) return lower_case(base.string());
    // The base's own name is kept, since what it extends is found from there even if it is a link.
    std::error_code unknown;
    const fs::path folder = fs::proximate(fs::absolute(base, unknown).parent_path(),
                                          fs::absolute(path, unknown).parent_path(), unknown);
    const fs::path name = (folder / base.filename()).lexically_normal();
    return utf8_of(is_built_in(name) ? "." / name : name);
}

}  // namespace

Result<Moveset> load_preset(const fs::path& name_or_path, std::span<const Module> own, const PresetEdit& edit,
                            std::vector<fs::path>* files) {
    Chain chain;
    Result<Assembly> assembly = assemble(name_or_path, own, chain);
    if (files != nullptr) files->insert(files->end(), chain.tried.begin(), chain.tried.end());
    return assembly ? assembly->finish(edit) : assembly.error();
}

Result<fs::path> preset_base(const fs::path& name_or_path) {
    if (is_built_in(name_or_path)) return fs::path();
    const Result<std::string> text = read_link({}, name_or_path, name_or_path);
    const Result<toml::table> document = text ? parse_toml(*text, name_or_path.string()) : text.error();
    const auto extends = document ? extends_of(*document) : document.error();
    if (!extends) return extends.error();
    if (*extends == nullptr) return fs::path();
    const std::string& name = (*extends)->get();
    return path_from(is_built_in(path_from({}, name)) ? fs::path() : name_or_path.parent_path(), name);
}

Result<std::string> preset_text(const Moveset& moveset, const fs::path& base, const fs::path& path,
                                std::span<const Module> own) {
    const Result<fs::path> extended = base_for(base, path);
    if (!extended) return extended.error();
    std::string head = "format = 1\n";
    Moveset inherited;
    if (!extended->empty()) {
        Chain chain;
        const Result<Assembly> assembly = assemble(*extended, own, chain);
        if (!assembly) return assembly.error();
        inherited = assembly->unchecked();
        head += fmt::format("extends = {}\n", toml_string(name_from(path, *extended)));
    }
    const Result<std::string> table = moveset_table(moveset, inherited, Omit::defaults);
    return table ? head + *table : table;
}

}  // namespace gambol
