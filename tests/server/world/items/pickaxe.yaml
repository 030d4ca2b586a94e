name: pickaxe
tool_type: pickaxe
