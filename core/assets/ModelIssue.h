#pragma once

#include "core/base/Text.h"

#include <cstdint>

namespace standee {

/// Why a model is refused, or what is left out of it. It is not a Text, so that it can be cached and passed between
/// processes, and still be shown in the reader's language.
struct ModelIssue {
    enum class Kind : uint8_t {
        // Reasons to refuse a model.
        NoTriangles,
        Unreadable,
        CutOff,
        BadJson,
        BadValue,
        OtherGltfVersion,
        UnknownExtension,
        NeedsConverting,
        MissingBuffer,
        TooLarge,
        // Damage that the editor warns of, and that a game refuses.
        MissingTexture,
        UnreadableTexture,
        BadIndices,
        // What a sound file has, and Standee does not show.
        Unlit,
        EmissionLeftOut,
        OtherScenes,
        BlenderNodes,
    };

    Kind kind = Kind::NoTriangles;
    /// The name, place or message that the sentence quotes.
    std::string subject;

    bool isDamage() const { return kind < Kind::Unlit; }
    /// It does not name the model's file.
    Text text() const;
    bool operator==(const ModelIssue&) const = default;
};

} // namespace standee
