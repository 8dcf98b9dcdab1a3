#include "app/export/declarations/Declarations.h"

#include "app/export/declarations/Languages.h"

#include <algorithm>

namespace standee {
namespace {

using namespace declarations;

struct DeclarationFile {
    std::string path;
    std::string (*text)(const Classes&);
};

Classes classesOfAllLevels(const ExportSource& source) {
    Classes classes;
    for (const ExportLevel& level : source.levels())
        for (const ClassDefinition& each : level.scene.header().classes)
            if (std::ranges::count(classes, each.name, &ClassDefinition::name) == 0)
                classes.push_back(each);
    return classes;
}

ExportFiles declare(const ExportSource& source, const std::vector<DeclarationFile>& wanted) {
    ExportFiles files;
    if (const Classes classes = classesOfAllLevels(source); !classes.empty())
        for (const DeclarationFile& file : wanted)
            files[file.path] = file.text(classes);
    return files;
}

bool isDeclaredAlike(const FieldDefinition& one, const FieldDefinition& other) {
    return one.name == other.name && one.type == other.type && one.list == other.list && one.choices == other.choices &&
           isAlwaysSet(one) == isAlwaysSet(other);
}

} // namespace

ExportFiles bundleDeclarations(const ExportSource& source) {
    return declare(source, {{"classes/classes.d.ts", typeScriptText},
                            {"classes/Classes.cs", cSharpText},
                            {"classes/classes.gd", gdScriptText},
                            {"classes/classes.h", cppText}});
}

ExportFiles webDeclarations(const ExportSource& source) {
    return declare(source, {{"classes.d.ts", typeScriptText}});
}

ExportFiles monoGameDeclarations(const ExportSource& source) {
    return declare(source, {{"Classes.cs", cSharpText}});
}

ExportFiles godotDeclarations(const ExportSource& source) {
    return declare(source, {{source.options.folder + "/classes.gd", gdScriptText}});
}

std::vector<Loss> lossesOfDeclarations(const ExportSource& source) {
    std::vector<Loss> losses;
    for (const ClassDefinition& declared : classesOfAllLevels(source))
        for (const ExportLevel& level : source.levels())
            if (const ClassDefinition* own = level.scene.header().classNamed(declared.name);
                own && !std::ranges::equal(own->fields, declared.fields, isDeclaredAlike))
                losses.push_back({0,
                                  Text::tr("the class \"%1\" has other fields than in an earlier level, whose fields "
                                           "are the ones that are declared")
                                      .arg(declared.name),
                                  &level});
    return losses;
}

} // namespace standee
