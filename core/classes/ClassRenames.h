#pragma once

#include "core/base/Result.h"
#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

namespace standee {

/// A new name for a class, for one of its fields, or for one of a field's choices.
struct ClassRename {
    enum class Of : uint8_t { Class, Field, Choice };

    Of of = Of::Class;
    /// What holds the thing that is renamed. A class has neither, and a field has only the first.
    std::string className, field;
    std::string from, to;

    ClassRename reversed() const { return {of, className, field, to, from}; }
    /// Whether the header defines something of this kind, in this place, by that name.
    bool isDefined(const std::string& name, const Header& header) const;
    bool operator==(const ClassRename&) const = default;
};

/// Renames it in the scene's classes, its nodes and its prefabs.
Status renameEverywhere(Transaction& transaction, const ClassRename& rename);

/// The nodes whose class, values or overrides have the old name. `withPrefabs` holds the prefabs of its instances.
NodeIds nodesToRename(const Scene& scene, const ClassRename& rename, const Header& withPrefabs);
/// Renames it in those of the nodes that are not `spared`, and in the scene's own classes, but not in its project's.
void followRename(Transaction& transaction, const ClassRename& rename, const Header& withPrefabs,
                  const Selection& spared = {});

/// What one step of editing has renamed. A step renames one thing, so one name that goes as another comes is a rename.
std::optional<ClassRename> renameBetween(const std::vector<ClassDefinition>& before,
                                         const std::vector<ClassDefinition>& after);

/// Points the references into the level named `from` at the level named `to`.
void redirectLevel(Transaction& transaction, const std::string& from, const std::string& to);

} // namespace standee
