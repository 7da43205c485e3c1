// The tilesets and templates of a Tiled map.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "io/tiled_shapes.hpp"

namespace gambol {

/// Its own frame has the top left corner of its picture at the origin.
struct Tile {
    Vec3 size{};
    std::vector<TiledShape> shapes{};
    std::string class_name{};
    TiledProperties properties{};
    Solidity solidity{};
    bool has_role = false;
};

struct Tileset {
    Tile plain;  ///< Stands for each tile that the file does not list.
    std::map<std::uint32_t, Tile> listed;
    Vec3 offset;
    Vec3 anchor;  ///< The point of a tile object that its place is of, in shares of its size.
    bool fills_cells = false, keeps_aspect = false, has_shapes = false;
};

/// By their first global ids.
using Tilesets = std::map<std::uint32_t, const Tileset*>;

/// A tile, flipped as a global id says.
struct PlacedTile {
    const Tileset* set;
    const Tile* tile;
    std::uint32_t id;

    /// `corner` is the cell's bottom left.
    TiledFrame in_cell(Vec3 corner, Vec3 cell_size) const;
    /// In the frame of a tile object. With no size, it has the tile's.
    TiledFrame in_object(Vec3 size) const;
};

/// None for an empty cell, or for an id that `user` is refused for.
std::optional<PlacedTile> find_tile(const Tilesets& sets, std::uint32_t id, const TiledFields& user);

bool is_spawn(std::string_view class_name);

/// Reads each file that a map names once, and keeps it.
class TiledLibrary {
public:
    TiledLibrary(const SourceFile& map, LevelBuilder& builder) : map_(map), builder_(builder) {}

    /// `entry` is in `file`, and holds a tileset or names one.
    void add_tileset(Tilesets& sets, const TiledFields& entry, const SourceFile& file);
    /// An object of `file`, with its template's values.
    TiledFields object(const TiledFields& layer, const Json& json, const SourceFile& file);
    /// The tilesets that such an object's id is of, if the id is its template's.
    const Tilesets* template_tilesets(const TiledFields& object, const SourceFile& file);
    /// Null for a class that is the game's own.
    const ObjectType* object_type(std::string_view class_name);
    /// Whether it is the spawn or a type of object.
    bool has_role(std::string_view class_name) {
        return is_spawn(class_name) || object_type(class_name) != nullptr;
    }
    /// Counts what `user` copies from a tile or a template, which many may share.
    void note_copy(std::size_t bytes, const TiledFields& user);

private:
    struct Template {
        TiledFile file{};
        std::optional<Tilesets> tilesets{};
    };

    const Tileset& read_tileset(const TiledFields& fields, const SourceFile& file);
    Tile read_tile(const TiledFields& fields, Tile tile, const SourceFile& file);
    Template& template_at(const SourceFile& source, const TiledFields& user);

    const SourceFile& map_;
    LevelBuilder& builder_;
    std::size_t corners_ = 0;  ///< Of the shapes of all tiles.
    std::deque<Tileset> tilesets_;
    std::map<std::string, const Tileset*> tileset_files_;
    std::map<std::string, Template> templates_;
    std::map<std::string, const ObjectType*, std::less<>> types_;
};

}  // namespace gambol
