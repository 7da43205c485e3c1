// A moveset as a TOML table: what preset files and recordings share.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gambol/preset_file.hpp"
#include "io/toml.hpp"

namespace gambol {

/// Applies tables in turn, and keeps track of the place that left the list unable to work.
class Assembly {
public:
    /// `name` is blamed for a fault that no table made.
    Assembly(const Moveset& base, std::span<const Module> own, std::string name);

    /// It passes over `format` and `extends`.
    Status apply(const toml::table& document);
    /// Checks the moveset.
    Result<Moveset> finish(const PresetEdit& edit);
    const Moveset& unchecked() const { return moveset_; }

private:
    Status remove(const toml::node& names);
    Status apply(const TomlEntry& entry);
    Status add(const Module& module, const toml::table& table);
    void note(const std::string& place);

    Moveset moveset_;
    std::span<const Module> own_;
    std::string name_, fault_, blamed_;
};

/// What a table leaves unsaid.
enum class Omit : std::uint8_t {
    defaults,   ///< What the base has, and the defaults of added modules.
    inherited,  ///< Only what the base has, so that no later change of a default matters.
    nothing,
};

/// The keys and tables that turn `base` into `moveset`. `prefix` goes before each module's name.
Result<std::string> moveset_table(const Moveset& moveset, const Moveset& base, Omit omit,
                                  std::string_view prefix = {});

}  // namespace gambol
