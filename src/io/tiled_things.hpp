// Makes a level of the tiles and objects of a Tiled map.
#pragma once

#include <map>

#include "gambol/outline.hpp"
#include "io/tiled_tiles.hpp"

namespace gambol {

/// An object, or a tile that stands for one.
struct TiledThing {
    TiledFields fields;
    std::string name{}, class_name{};
    TiledProperties properties{};
    TiledFrame frame{};  ///< In metres, with its top left corner at the origin.
    Vec3 size{};         ///< In that frame. A point has none.
};

class TiledThings {
public:
    /// Frames and `depth` are not yet multiplied by `scale`.
    TiledThings(const SourceFile& file, LevelBuilder& builder, double depth, double scale)
        : file_(file), builder_(builder), depth_(depth), scale_(scale) {}

    void add_shape(const TiledShape& shape, const TiledFrame& frame, const Solidity& outer,
                   const TiledFields& owner);
    /// Gives it a node, if it has a name, a class or properties for the game to read.
    void add_node(const TiledThing& thing);
    void add_spawn(const TiledThing& thing);
    void add_object(TiledThing thing, const ObjectType& type);
    /// Objects are made last, since one may name a later one.
    void finish(const TiledFields& map);

private:
    struct Waiting {
        TiledThing thing;
        const ObjectType* type;
        std::size_t node;
    };

    void state_place(TiledThing& thing, const ObjectType& type) const;
    void make_object(Waiting& waiting);

    const SourceFile& file_;
    LevelBuilder& builder_;
    double depth_, scale_;
    std::map<Layers, std::vector<Outline>> outlines_{{level_layer, {}}};
    std::size_t corners_ = 0;
    std::deque<Waiting> objects_;
    std::map<std::string, std::size_t> name_counts_;
};

}  // namespace gambol
