#pragma once

// Each of these is one step of undo, and tells the user when it is refused.

#include "app/document/Document.h"
#include "core/classes/ClassRenames.h"

namespace standee {

/// Adds a class with a free name and a colour of its own, and returns the name. The nodes `ids` are given it.
std::string addNewClass(Document& document, const NodeIds& ids);
/// A class that only a prefab defines becomes the scene's too.
void changeClass(Document& document, const std::string& name, const QString& step,
                 const std::function<Status(ClassDefinition&)>& change);
bool renameInClasses(Document& document, const ClassRename& rename);
/// It is refused while another file of the project uses the class.
void deleteClass(Document& document, const std::string& name);

/// An empty name takes their class away. They keep their values.
void setClassOf(Transaction& transaction, const NodeIds& ids, const std::string& name);
/// Points the field of the nodes at `target`, or for a list adds that to it.
void pointFieldAt(Document& document, const NodeIds& ids, const FieldDefinition& field, const NodeReference& target);

/// `wanted`, with a number after it while `isTaken`.
std::string freeName(const QString& wanted, const std::function<bool(const std::string&)>& isTaken);

} // namespace standee
