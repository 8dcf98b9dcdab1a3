#pragma once

#include "app/cli/Command.h"

namespace standee {

Command newCommand();
Command importCommand();
Command formatCommand();
Command validateCommand();
Command renderCommand();
Command inspectCommand();
Command explainCommand();
Command auditCommand();
Command exportCommand();
Command runtimeCommand();
Command mergeCommand();

} // namespace standee
