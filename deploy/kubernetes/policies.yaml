# Nodes believe the forwarding headers of any private address, so only the proxy may reach them. The
# cluster's network plugin must enforce these.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nodes
spec:
  podSelector:
    matchLabels: {app: node}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: proxy}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: {app: postgres}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: node}
