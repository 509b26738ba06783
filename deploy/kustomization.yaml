# For `kubectl apply -k deploy`. See docs/cluster.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: chalkade
resources:
  - kubernetes/namespace.yaml
  - kubernetes/postgres.yaml
  - kubernetes/nodes.yaml
  - kubernetes/proxy.yaml
  - kubernetes/policies.yaml
images:
  # Where you have pushed the image that the Containerfile makes.
  - {name: chalkade, newName: chalkade, newTag: "0.1.0"}
configMapGenerator:
  - {name: node, files: [node.toml]}
  - {name: proxy, files: [haproxy.cfg]}
secretGenerator:
  - {name: database, envs: [.env]}
  - {name: certificate, files: [proxy.pem]}
