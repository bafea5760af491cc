#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <new>

#include "commands/commands.hpp"

namespace uncover::cli {
namespace {

constexpr int bad_input_status = 1;
constexpr int wrong_call_status = 2;

Command root_command() {
  Command root{.name = "uncover", .help = "Minesweeper and a scratch card that know their odds."};
  root.subcommands = {play_command(), generate_command(), replay_command(), puzzle_command()};
  for (const auto& group : {format_commands(), solver_commands(), scratch_commands()}) {
    root.subcommands.insert(root.subcommands.end(), group.begin(), group.end());
  }
  return root;
}

void declare(const Command& command, CLI::App& parser) {
  for (const Option& option : command.options) {
    // Required options are checked after parsing: `scratch odds` must not be asked for those of `scratch`.
    const std::string help = option.help + (option.required ? " (required)" : "");
    if (option.value.empty()) {
      parser.add_flag(option.name)->description(help);
      continue;
    }
    CLI::Option* declared = parser.add_option(option.name)->description(help)->type_name(option.value);
    if (option.repeats) declared->expected(1, -1)->allow_extra_args();
    if (!option.choices.empty()) declared->check(CLI::IsMember(option.choices));
  }
  parser.set_version_flag("--version", "uncover " UNCOVER_VERSION);
  parser.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands) {
    declare(subcommand, *parser.add_subcommand(subcommand.name, subcommand.help));
  }
}

using Given = std::map<std::string, std::vector<std::string>, std::less<>>;

Outcome dispatch(const Command& command, const CLI::App& parser, Given given, Console& console) {
  for (const Option& option : command.options) {
    const CLI::Option* parsed = parser.get_option(option.name);
    if (parsed->count() > 0) given[option.name] = parsed->results();
  }
  for (const Command& subcommand : command.subcommands) {
    if (parser.got_subcommand(subcommand.name)) {
      return dispatch(subcommand, *parser.get_subcommand(subcommand.name), std::move(given), console);
    }
  }
  if (command.run == nullptr) return wrong_call("A command is required.");
  for (const auto& [name, values] : given) {
    if (std::ranges::find(command.options, name, &Option::name) == command.options.end()) {
      return wrong_call(name + " does not go with " + command.name + ".");
    }
  }
  for (const Option& option : command.options) {
    if (option.required && !given.contains(option.name)) return wrong_call(option.name + " is required.");
  }
  return command.run(Arguments(std::move(given)), console);
}

}  // namespace

int run(std::vector<std::string> arguments, Console& console) {
  const Command root = root_command();
  CLI::App parser(root.help, root.name);
  declare(root, parser);

  Outcome outcome;
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them last first.
    parser.parse(arguments);
    outcome = dispatch(root, parser, {}, console);
  } catch (const CLI::Success& request) {
    return parser.exit(request, console.out, console.err);
  } catch (const CLI::ParseError& error) {
    outcome = wrong_call(error.what());
  } catch (const std::bad_alloc&) {
    outcome = fail("There is not enough memory for this.");
  }
  if (!console.out.flush() && outcome) outcome = fail("The output could not be written.");
  if (outcome) return 0;

  console.err << "uncover: " << outcome.error().message << '\n';
  if (!outcome.error().wrong_call) return bad_input_status;
  console.err << '\n' << parser.help();
  return wrong_call_status;
}

}  // namespace uncover::cli
