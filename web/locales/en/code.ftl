## The executor as an application would configure it

code-panel = The pool as code
    .notations = Notation
    .close = Close the code
    .left-out = This form cannot express your pool’s { $settings }.
    .no-such-kind = This form has no executor of this kind.
code-notation =
    .jdk = JDK
    .bean = Spring bean
    .yaml = Boot YAML
    .properties = Properties
    .xml = XML
