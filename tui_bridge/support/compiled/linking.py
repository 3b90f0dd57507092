"""Entry points as one object file, which needs nothing but the C library."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

import llvmlite.binding as llvm
from llvmlite import ir
from numba.core import cgutils, config, types
from numba.core.registry import cpu_target

from tui_bridge.support.compiled.jit import EntryPoint
from tui_bridge.support.compiled.machine import WORD, call_llvm
from tui_bridge.support.compiled.whole_program import lowered_modules, target_machine

# In place of numba's runtime, for arrays that a kernel makes. A block starts with the count of its
# references, and its data starts 64 bytes on or a little less. Arrays that are passed in have no
# block, and no block leaves its thread.
_RUNTIME = """
declare noalias ptr @malloc(i64)
declare void @free(ptr)

define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) {
  %padded = add i64 %size, 64
  %block = call ptr @malloc(i64 %padded)
  %failed = icmp eq ptr %block, null
  br i1 %failed, label %done, label %count
count:
  store i64 1, ptr %block
  br label %done
done:
  ret ptr %block
}

define ptr @NRT_MemInfo_data_fast(ptr %block) {
  %past = getelementptr i8, ptr %block, i64 64
  %data = call ptr @llvm.ptrmask.p0.i64(ptr %past, i64 -32)
  ret ptr %data
}

define void @NRT_incref(ptr %block) {
  %borrowed = icmp eq ptr %block, null
  br i1 %borrowed, label %done, label %count
count:
  %before = load i64, ptr %block
  %after = add i64 %before, 1
  store i64 %after, ptr %block
  br label %done
done:
  ret void
}

define void @NRT_decref(ptr %block) {
  %borrowed = icmp eq ptr %block, null
  br i1 %borrowed, label %done, label %count
count:
  %before = load i64, ptr %block
  %after = sub i64 %before, 1
  store i64 %after, ptr %block
  %unused = icmp eq i64 %after, 0
  br i1 %unused, label %release, label %done
release:
  call void @free(ptr %block)
  br label %done
done:
  ret void
}
"""
_NOT_IN_THE_C_LIBRARY = ("numba", "_numba", "NRT", "Py", "_Py", ".numba")


def leave_loops_alone() -> None:
    """For the rest of this process, move no work out of a loop.

    A search's loops mostly end in their first round, so work done ahead of one is mostly wasted.
    """
    llvm.set_option("", "-opt-disable=licm")
    llvm.set_option("", "-disable-machine-licm")


def object_code(entries: Mapping[str, EntryPoint]) -> bytes:
    """Each entry point is the C function of the symbol that it stands under."""
    context, machine = cpu_target.target_context, target_machine()
    wrappers, libraries = context.create_module("wrappers"), []
    for symbol, entry in entries.items():
        entry.step.compile(entry.signature)
        compiled = entry.step.overloads[entry.signature.args]
        libraries.append(compiled.library)
        wrap = _wrap_c_function if entry.is_c_function else _wrap_kernel
        wrap(context, wrappers, symbol, compiled.fndesc)
    program = llvm.parse_assembly(str(wrappers))
    for text in (_RUNTIME, *map(str, lowered_modules(libraries))):
        program.link_in(llvm.parse_assembly(text))
    for value in (*program.functions, *program.global_variables):
        if not value.is_declaration and value.name not in entries:
            value.linkage = "internal"
    program.verify()
    _optimise(program, machine)
    for value in (*program.functions, *program.global_variables):
        if value.is_declaration and value.name.startswith(_NOT_IN_THE_C_LIBRARY):
            raise TypeError(f"a kernel needs {value.name}, but kernels run without numba")
    return bytes(machine.emit_object(program))


def _optimise(program: Any, machine: Any) -> None:
    options = llvm.create_pipeline_tuning_options(speed_level=int(config.OPT))
    options.loop_vectorization, options.slp_vectorization = True, False
    # The usual passes inline first, and would then tidy up each copy of a step.
    tidying = llvm.create_new_module_pass_manager()
    tidying.add_sroa_pass()
    tidying.add_instruction_combine_pass()
    tidying.add_simplify_cfg_pass()
    tidying.run(program, llvm.create_pass_builder(machine, options))
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(program, builder)


def _wrap_c_function(context: Any, module: Any, symbol: str, function: Any) -> None:
    wrapper = ir.Function(module, ir.FunctionType(WORD, [WORD] * len(function.argtypes)), symbol)
    builder = ir.IRBuilder(wrapper.append_basic_block())
    status, result = _call(context, builder, function, wrapper.args)
    # Its callers have no way to hear of a failure, and would take any word for an answer.
    with builder.if_then(status.is_error, likely=False):
        call_llvm(builder, "llvm.trap", ir.VoidType())
    builder.ret(result)


def _wrap_kernel(context: Any, module: Any, symbol: str, function: Any) -> None:
    """A function of one frame, as `calling` fills it. It returns whether the kernel failed."""
    wrapper = ir.Function(module, ir.FunctionType(WORD, [WORD.as_pointer()]), symbol)
    builder = ir.IRBuilder(wrapper.append_basic_block())
    slots = (builder.gep(wrapper.args[0], [WORD(place)]) for place in count())
    arguments = [_read(context, builder, kind, slots) for kind in function.argtypes]
    status, result = _call(context, builder, function, arguments)
    slots = (builder.gep(wrapper.args[0], [WORD(place)]) for place in count())
    _write(context, builder, function.restype, result, slots)
    builder.ret(builder.zext(status.is_error, WORD))


def _call(context: Any, builder: Any, function: Any, arguments: Any) -> Any:
    callee = context.declare_function(builder.module, function)
    callee.attributes.discard("alwaysinline")
    kinds = function.restype, function.argtypes
    return context.call_conv.call_function(builder, callee, *kinds, arguments)


def _read(context: Any, builder: Any, kind: Any, slots: Iterator[Any]) -> Any:
    if isinstance(kind, types.BaseTuple):
        return context.make_tuple(builder, kind, [_read(context, builder, k, slots) for k in kind])
    if not isinstance(kind, types.Array):
        slot = builder.bitcast(next(slots), context.get_data_type(kind).as_pointer())
        return context.unpack_value(builder, kind, slot)
    array = context.make_array(kind)(context, builder)
    data = builder.inttoptr(builder.load(next(slots)), array.data.type)
    shape = [builder.load(next(slots)) for _ in range(kind.ndim)]
    strides = [WORD(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    context.populate_array(
        array, data=data, shape=shape, strides=strides, itemsize=strides[-1], meminfo=None
    )
    return array._getvalue()


def _write(context: Any, builder: Any, kind: Any, value: Any, slots: Iterator[Any]) -> None:
    if isinstance(kind, types.BaseTuple):
        for part_kind, part in zip(kind, cgutils.unpack_tuple(builder, value), strict=True):
            _write(context, builder, part_kind, part, slots)
    elif kind != types.none:
        slot = builder.bitcast(next(slots), context.get_data_type(kind).as_pointer())
        context.pack_value(builder, kind, value, slot)
