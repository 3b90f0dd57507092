"""Work that numba does for every function and kernels do not need, left out in the compile child.

None of it changes what a kernel computes. It relies on numba's private names, which is one reason
why numba is held to one release.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from numba.core import compiler, ir, lowering, postproc, typed_passes, types, untyped_passes
from numba.core.base import BaseContext
from numba.core.compiler_machinery import _pass_registry
from numba.core.cpu import CPUContext
from numba.core.dispatcher import Dispatcher
from numba.core.registry import cpu_target
from numba.core.targetconfig import ConfigStack
from numba.core.typing.context import Context as TypingContext

# Kernels have no inner functions, comprehensions, `with`, `literal_unroll` or parallel loops.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.InlineOverloads,
    typed_passes.IRLegalization,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)
_WHOLE_NUMBERS = (types.Integer, types.Boolean)


def take_shortcuts() -> None:
    cpu_target.target_context.refresh()
    _replace(CPUContext, "load_additional_registries", _update_registries)
    _replace(TypingContext, "load_additional_registries", _update_registries)
    _replace(Dispatcher, "get_call_template", _for_plain_types)
    _replace(compiler.CompilerBase, "_compile_core", _run_few_passes)
    _replace(types.BaseFunction, "get_call_type", _remembered_call_type)
    _replace(postproc.PostProcessor, "run", _find_lifetimes_late)
    _replace(ir.Inst, "_rec_list_vars", lambda _usual, _inst, parts: _variables_in(parts, []))
    _replace(lowering.Lower, "delvar", _delete_if_counted)
    _replace(BaseContext, "get_abi_sizeof", _remembered_size)
    lowering._lit_or_omitted = lambda value, usual=lowering._lit_or_omitted: (
        None if value is ir.UNDEFINED else usual(value)
    )


def _replace(owner: Any, name: str, shortcut: Callable[..., Any]) -> None:
    """The shortcut is handed the method that it replaces, before that method's arguments."""
    usual = getattr(owner, name)
    setattr(owner, name, lambda *arguments, **named: shortcut(usual, *arguments, **named))


def _is_numbas(function: Any) -> bool:
    return bool(function.__module__.partition(".")[0] == "numba")


def _update_registries(_usual: Any, context: Any) -> None:
    """numba would go through the imports of all its extensions again for each function."""
    for registry in list(context._registries):
        context.install_registry(registry)


def _for_plain_types(usual: Any, step: Any, arguments: Any, named: Any) -> Any:
    """numba would compile a step again for each constant that it is called with."""
    if not _is_numbas(step.py_func):
        arguments = tuple(map(types.unliteral, arguments))
    return usual(step, arguments, named)


def _run_few_passes(usual: Any, pipeline: Any) -> Any:
    state = pipeline.state
    if state.func_ir is not None or _is_numbas(state.func_id.func):
        return usual(pipeline)
    with ConfigStack().enter(state.flags.copy()):
        for kind in _PASSES:
            stage = _pass_registry.get(kind).pass_inst
            stage.analysis = {kind: None}
            stage.run_pass(state)
    return state.cr


_call_types: dict[object, Any] = {}


def _remembered_call_type(
    usual: Any, function: Any, context: Any, arguments: Any, named: Any
) -> Any:
    """Most of a kernel is arithmetic on words, and numba rates every overload each time."""
    if named or not all(isinstance(kind, _WHOLE_NUMBERS) for kind in arguments):
        return usual(function, context, arguments, named)
    key = function, *arguments
    if key not in _call_types:
        _call_types[key] = usual(function, context, arguments, named)
    return _call_types[key]


def _find_lifetimes_late(usual: Any, processor: Any, emit_dels: bool = False, **named: Any) -> None:
    """Only the last of its many runs, which says where variables end, needs their lifetimes."""
    function = processor.func_ir
    if emit_dels or function.is_generator or _is_numbas(function.func_id.func):
        usual(processor, emit_dels, **named)
    else:
        function.blocks = postproc.transforms.canonicalize_cfg(function.blocks)
        function.variable_lifetime = postproc.VariableLifetime(function.blocks)


def _variables_in(parts: Any, found: list[Any]) -> list[Any]:
    for part in parts.values() if type(parts) is dict else parts:
        kind = type(part)
        if kind is ir.Var:
            found.append(part)
        elif kind is ir.Expr:
            _variables_in(part._kws, found)
        elif isinstance(part, (list, tuple, dict)):
            _variables_in(part, found)
        elif isinstance(part, ir.Inst):
            found += part.list_vars()
    return found


def _delete_if_counted(usual: Any, lower: Any, name: str) -> None:
    if _is_counted(lower.typeof(name)):
        usual(lower, name)


@cache
def _is_counted(kind: Any) -> bool:
    """Whether a value of this type holds a reference to an array."""
    return bool(cpu_target.target_context.data_model_manager[kind].contains_nrt_meminfo())


_sizes: dict[str, int] = {}


def _remembered_size(usual: Any, context: Any, kind: Any) -> int:
    """numba asks by compiling a module, for each argument of each function."""
    if str(kind) not in _sizes:
        _sizes[str(kind)] = usual(context, kind)
    return _sizes[str(kind)]
